/** @import {Catalogue, Options, Refused} from "wire" */
/** @import {Model, Send} from "./model.js" */
import { byId, h, setText } from "../lib/dom.js";
import { duration, sizeText } from "../lib/format.js";
import { variantAccepted } from "../ui/dialogs.js";

const TIME_LIMITS_S = [60, 120, 180, 300, 600, 900, 1800, 3600];
const DELAYS_S = [10, 30, 60, 120, 300];
const SOURCES = { random: "Random chart", collection: "Built-in chart", text: "The host's own chart" };

/** @param {Options} options */
export function visibilityText({ visibility, delay_s = 0 }) {
  if (visibility === "open") return "Open boards: everyone sees everything";
  if (visibility === "after") return "Boards are hidden until the end";
  return `Spectators see boards ${visibility === "live" ? "live" : `${duration(delay_s)} late`}`;
}

/** What will be raced, and for the host the means to change it. */
export class Setup {
  #chart = byId("chart-choice", HTMLSelectElement);
  #importForm = byId("import", HTMLFormElement);
  #importText = byId("import-text", HTMLInputElement);
  #timeLimit = byId("time-limit", HTMLSelectElement);
  #visibility = byId("visibility", HTMLSelectElement);
  #delay = byId("delay", HTMLSelectElement);
  #catalogue;
  #send;
  #shown = "";

  /**
   * @param {Send} send
   * @param {Catalogue} catalogue
   */
  constructor(send, catalogue) {
    this.#send = send;
    this.#catalogue = catalogue;
    this.#chart.append(...chartOptions(catalogue));
    this.#chart.onchange = () => this.#chooseChart();
    this.#importForm.onsubmit = (event) => {
      event.preventDefault();
      this.#import(false);
    };
    this.#timeLimit.onchange = () => send({ type: "configure", time_limit_s: Number(this.#timeLimit.value) });
    this.#delay.onchange = () => send({ type: "configure", delay_s: Number(this.#delay.value) });
    this.#visibility.onchange = () => {
      send({ type: "configure", visibility: /** @type {Options["visibility"]} */ (this.#visibility.value) });
    };
  }

  /** @param {Model} model */
  render({ room: { chart, options, round }, hosting }) {
    byId("host-controls").hidden = !hosting;
    // Other news must not reset a choice that the host is in the middle of.
    const state = JSON.stringify([chart, options, round]);
    if (state === this.#shown) return;
    this.#shown = state;

    const { time_limit_s: timeLimit = 0, delay_s: delay = 0, visibility = "live" } = options;
    const genre = this.#catalogue.genres.find((genre) => genre.id === chart.genre)?.name;
    const facts = [
      `${genre} ${sizeText(chart.size)}`,
      chart.difficulty,
      SOURCES[chart.source],
      duration(timeLimit),
      visibilityText(options),
    ];
    byId("billing").replaceChildren(
      ...facts.filter(Boolean).map((fact) => h("span", { class: "tag" }, fact)),
    );

    // The room never says which built-in chart it is, so only the page that chose one can name it.
    if (chart.source === "random") this.#chart.value = `random ${chart.genre} ${chart.size}`;
    else if (!this.#chart.value.startsWith(chart.source)) this.#chart.value = chart.source;
    this.#importForm.hidden = this.#chart.value !== "text";
    offer(this.#timeLimit, TIME_LIMITS_S, timeLimit);
    offer(this.#delay, DELAYS_S, delay);
    this.#visibility.value = visibility;
    byId("delay-field").hidden = visibility !== "delayed";
  }

  /** @param {Refused} refusal */
  async refuse({ code, message }) {
    if (code !== "variant-rules") setText(byId("chart-error"), message);
    else if (await variantAccepted(message)) this.#import(true);
  }

  #chooseChart() {
    const [source, name, size] = this.#chart.value.split(" ");
    setText(byId("chart-error"), "");
    this.#importForm.hidden = source !== "text";
    if (source === "random") this.#send({ type: "configure", chart: { source, genre: name, size } });
    if (source === "collection") this.#send({ type: "configure", chart: { source, id: name } });
  }

  /** @param {boolean} acceptVariant */
  #import(acceptVariant) {
    setText(byId("chart-error"), "");
    const text = this.#importText.value;
    this.#send({ type: "configure", chart: { source: "text", text, accept_variant: acceptVariant } });
  }
}

/** @param {Catalogue} catalogue */
function chartOptions({ genres, charts }) {
  const random = genres.flatMap(({ id, name, sizes }) =>
    sizes.map((size) => new Option(`Random ${name} ${sizeText(size)}`, `random ${id} ${size}`)),
  );
  const builtIn = charts.map(
    ({ id, title, size }) => new Option(`${title} (${sizeText(size)})`, `collection ${id}`),
  );
  return [
    ...random,
    new Option("Paste a puzz.link link…", "text"),
    h("option", { value: "collection", hidden: true, disabled: true }, SOURCES.collection),
    h("optgroup", { label: "Built in" }, ...builtIn),
  ];
}

/**
 * @param {HTMLSelectElement} select
 * @param {number[]} usual
 * @param {number} current May be none of the usual, if a program set it.
 */
function offer(select, usual, current) {
  const all = [...new Set([...usual, current])].sort((a, b) => a - b);
  select.replaceChildren(...all.map((seconds) => new Option(duration(seconds), String(seconds))));
  select.value = String(current);
}

/** @import {Catalogue, Configure, Options, Refused} from "wire" */
/** @import {Model, Send} from "./model.js" */
import { byId, h, setText } from "../lib/dom.js";
import { duration, sizeText } from "../lib/format.js";
import { billingText, showFacts } from "../ui/billing.js";
import { toast } from "../ui/dialogs.js";
import { FreshChooser } from "../ui/fresh.js";
import { Importer } from "../ui/importer.js";

const TIME_LIMITS_S = [60, 120, 180, 300, 600, 900, 1800, 3600];
const DELAYS_S = [10, 30, 60, 120, 300];
const ROUNDS = [1, 3, 5, 7, 10];
const SOURCES = { fresh: "Fresh chart", collection: "Built-in chart", text: "The host's own chart" };

const CAVEATS = {
  "several-solutions": "This chart has more than one solution. Any valid answer wins.",
  unverified: "This chart was too hard to verify in time. It may have no solution, or several.",
};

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
  #importer;
  #fresh;
  #timeLimit = byId("time-limit", HTMLSelectElement);
  #visibility = byId("visibility", HTMLSelectElement);
  #delay = byId("delay", HTMLSelectElement);
  #rounds = byId("rounds", HTMLSelectElement);
  #public = byId("public", HTMLInputElement);
  #rotate = byId("rotate", HTMLInputElement);
  #rated = byId("rated", HTMLInputElement);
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
    /** @param {Configure["chart"]} chart */
    const choose = (chart) => send({ type: "configure", chart });
    this.#fresh = new FreshChooser(byId("fresh"), catalogue.genres, choose);
    this.#importer = new Importer(this.#importForm, "Use it", choose, byId("setup"));
    this.#timeLimit.onchange = () => send({ type: "configure", time_limit_s: Number(this.#timeLimit.value) });
    this.#delay.onchange = () => send({ type: "configure", delay_s: Number(this.#delay.value) });
    this.#rounds.onchange = () => send({ type: "configure", rounds: Number(this.#rounds.value) });
    this.#public.onchange = () => send({ type: "configure", public: this.#public.checked });
    this.#rotate.onchange = () => send({ type: "configure", rotate: this.#rotate.checked });
    this.#rated.onchange = () => send({ type: "configure", rated: this.#rated.checked });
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
    const { rounds = 1, rated = false, public: listed = false } = options;
    showFacts(byId("billing"), [
      billingText(chart, this.#catalogue),
      SOURCES[chart.source],
      duration(timeLimit),
      visibilityText(options),
      rounds > 1 && `A series of ${rounds} rounds`,
      options.rotate && "Another genre each round",
      rated && "Rated",
      listed && "Public",
    ]);

    // The room never says which built-in chart it is, so only the page that chose one can name it.
    if (!this.#chart.value.startsWith(chart.source)) this.#chart.value = chart.source;
    this.#fresh.show(chart);
    this.#showFields();
    setText(byId("caveat"), chart.caveat ? CAVEATS[chart.caveat] : "");
    offer(this.#timeLimit, TIME_LIMITS_S, timeLimit);
    offer(this.#delay, DELAYS_S, delay);
    offer(this.#rounds, ROUNDS, rounds, (count) => (count === 1 ? "Single races" : `Series of ${count}`));
    this.#public.checked = listed;
    this.#rotate.checked = Boolean(options.rotate);
    this.#rated.checked = rated;
    this.#rated.disabled = chart.source !== "fresh";
    this.#visibility.value = visibility;
    byId("delay-field").hidden = visibility !== "delayed";
  }

  /** @param {Refused} refusal */
  refuse(refusal) {
    if (this.#importForm.hidden) toast(refusal.message);
    else this.#importer.refuse(refusal);
  }

  #chooseChart() {
    const [source, id] = this.#chart.value.split(" ");
    this.#showFields();
    if (source === "fresh") this.#send({ type: "configure", chart: this.#fresh.value });
    if (source === "collection") this.#send({ type: "configure", chart: { source, id } });
  }

  #showFields() {
    this.#importForm.hidden = this.#chart.value !== "text";
    byId("fresh").hidden = this.#chart.value !== "fresh";
  }
}

/** @param {Catalogue} catalogue */
function chartOptions({ genres, charts }) {
  const builtIn = genres.map((genre) => {
    const options = charts
      .filter((chart) => chart.genre === genre.id)
      .map(
        ({ id, title, size, difficulty }) =>
          new Option(`${title} (${sizeText(size)}, ${difficulty})`, `collection ${id}`),
      );
    return h("optgroup", { label: genre.name }, ...options);
  });
  return [
    new Option("A fresh chart that nobody has seen", "fresh"),
    new Option("Your own link or file…", "text"),
    h("option", { value: "collection", hidden: true, disabled: true }, SOURCES.collection),
    ...builtIn,
  ];
}

/**
 * @param {HTMLSelectElement} select
 * @param {number[]} usual
 * @param {number} current May be none of the usual, if a program set it.
 */
function offer(select, usual, current, label = duration) {
  const all = [...new Set([...usual, current])].sort((a, b) => a - b);
  select.replaceChildren(...all.map((value) => new Option(label(value), String(value))));
  select.value = String(current);
}

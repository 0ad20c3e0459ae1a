/** @import {Billing, Catalogue, Configure, Options, Refused} from "wire" */
/** @import {Model, Send} from "../../net/room_model.js" */
import { button, byId, h } from "../../lib/dom.js";
import { duration, sizeText } from "../../lib/format.js";
import { toast } from "../../ui/dialogs.js";
import { FreshChooser } from "../../ui/fresh_chooser.js";
import { Importer } from "../../ui/importer.js";
import { SOURCES } from "./race_summary.js";
import { mayEndSeries } from "./series_guard.js";

const TIME_LIMITS_S = [60, 120, 180, 300, 600, 900, 1800, 3600];
const DELAYS_S = [10, 30, 60, 120, 300];
const LEVELS = [1, 2, 3, 4, 5];
const MOST_COMPUTERS = 8;
const ROUNDS = [1, 3, 5, 7, 10];

/** The means by which the host changes what will be raced. */
export class HostControls {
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
  #send;
  /** @type {Model | null} */
  #model = null;
  /** @type {Model["room"] | null} */
  #shown = null;
  /** @type {number[]} With those on their way. */
  #bots = [];
  /** @type {Options["visibility"]} What ticking Rated took the place of. */
  #unratedVisibility;
  #acceptedEntry = "";
  #startsOnceAccepted = false;

  /**
   * @param {Send} sendToRoom
   * @param {Catalogue} catalogue
   */
  constructor(sendToRoom, catalogue) {
    /** @type {Send} */
    const send = (message) => {
      const sent = sendToRoom(message);
      if (!sent) this.revert();
      return sent;
    };
    this.#send = send;
    for (const level of LEVELS) {
      const label = `Add a computer of level ${level}`;
      byId("add-computer").append(
        button({ "aria-label": label }, () => this.#addComputer(level), String(level)),
      );
    }
    this.#chart.append(...chartOptions(catalogue));
    this.#chart.onchange = () => this.#chooseChart();
    /** @param {Configure["chart"]} chart */
    const choose = (chart) => send({ type: "configure", chart });
    this.#fresh = new FreshChooser(byId("fresh"), catalogue.genres, choose);
    this.#importer = new Importer(this.#importForm, { "Use it": choose }, byId("setup"));
    this.#timeLimit.onchange = () => send({ type: "configure", time_limit_s: Number(this.#timeLimit.value) });
    this.#delay.onchange = () => send({ type: "configure", delay_s: Number(this.#delay.value) });
    this.#rounds.onchange = () => this.#chooseRounds();
    this.#public.onchange = () => send({ type: "configure", public: this.#public.checked });
    this.#rotate.onchange = () => send({ type: "configure", rotate: this.#rotate.checked });
    this.#rated.onchange = () => {
      if (this.#rated.checked) this.#unratedVisibility ??= this.#visibilityChosen;
      send({ type: "configure", rated: this.#rated.checked });
    };
    this.#visibility.onchange = () => {
      this.#unratedVisibility = undefined;
      send({ type: "configure", visibility: this.#visibilityChosen });
    };
  }

  /** @param {Model} model */
  render(model) {
    const { room, hosting } = model;
    const { chart, options, round } = room;
    byId("host-controls").hidden = !hosting;
    const before = this.#shown;
    [this.#model, this.#shown] = [model, room];
    if (before && room.picks_made !== before.picks_made && chart.source === "text") this.#chartAccepted();
    // Only what has changed, so that the echo of one choice does not reset the next, which is on its way.
    /** @param {keyof Options} name */
    const changed = (name) => options[name] !== before?.options[name];
    const { time_limit_s: timeLimit = 0, delay_s: delay = 0, visibility = "chosen" } = options;
    const { rounds = 1, rated = false, public: listed = false } = options;
    if (JSON.stringify([chart, round]) !== JSON.stringify([before?.chart, before?.round]))
      this.#showChart(chart, !before);
    if (changed("time_limit_s")) offer(this.#timeLimit, TIME_LIMITS_S, timeLimit);
    if (changed("delay_s")) offer(this.#delay, DELAYS_S, delay);
    if (changed("rounds"))
      offer(this.#rounds, ROUNDS, rounds, (n) => (n === 1 ? "Single races" : `Series of ${n}`));
    if (!before || String(options.bots) !== String(before.options.bots)) this.#bots = options.bots ?? [];
    if (changed("public")) this.#public.checked = listed;
    if ((changed("rounds") && rounds > 1) || (changed("rotate") && options.rotate))
      byId("series-options", HTMLDetailsElement).open = true;
    if (changed("rotate")) this.#rotate.checked = Boolean(options.rotate);
    if (changed("rated")) this.#rated.checked = rated;
    if (changed("visibility")) this.#visibility.value = visibility;
    byId("delay-field").hidden = visibility !== "delayed";
    if (before?.options.rated && !rated) this.#restoreVisibility(hosting);
  }

  /** @param {Refused} refusal */
  refuse(refusal) {
    this.#startsOnceAccepted = false;
    this.#bots = this.#model?.room.options.bots ?? [];
    if (!this.#importForm.hidden) return this.#importer.refuse(refusal);
    toast(refusal.message);
    this.revert();
  }

  /** Shows what the room really has, since a change did not reach it, or may not have. */
  revert() {
    this.#shown = null;
    this.#startsOnceAccepted = false;
    if (this.#model) this.render(this.#model);
  }

  /** True if a pasted chart has to be sent first. The race then starts once the room has taken it. */
  submitBeforeStart() {
    const { entry } = this.#importer;
    const inUse = this.#shown?.chart.source === "text" && (!entry || entry === this.#acceptedEntry);
    if (this.#importForm.hidden || inUse) return false;
    this.#startsOnceAccepted = this.#importForm.checkValidity();
    this.#importForm.requestSubmit();
    return true;
  }

  get #visibilityChosen() {
    return /** @type {Options["visibility"]} */ (this.#visibility.value);
  }

  /**
   * However the room became unrated: a computer, teams or a head start do it too.
   * @param {boolean} hosting
   */
  #restoreVisibility(hosting) {
    const visibility = this.#unratedVisibility;
    this.#unratedVisibility = undefined;
    if (hosting && visibility) this.#send({ type: "configure", visibility });
  }

  /** @param {number} level */
  #addComputer(level) {
    if (this.#bots.length >= MOST_COMPUTERS) return toast(`A room takes ${MOST_COMPUTERS} computers.`);
    this.#bots = [...this.#bots, level];
    this.#send({ type: "configure", bots: /** @type {Configure["bots"]} */ (this.#bots) });
  }

  #chartAccepted() {
    this.#acceptedEntry = this.#importer.entry;
    if (this.#startsOnceAccepted) this.#send({ type: "start" });
    this.#startsOnceAccepted = false;
  }

  async #chooseRounds() {
    const rounds = Number(this.#rounds.value);
    if (await mayEndSeries(this.#shown, "Change rounds")) this.#send({ type: "configure", rounds });
    else this.revert();
  }

  /**
   * @param {Billing} chart
   * @param {boolean} unsure Whether this page's last choice may have been lost.
   */
  #showChart(chart, unsure) {
    // The room never says which built-in chart it is, so only the page that chose one can name it.
    if (unsure || !this.#chart.value.startsWith(chart.source)) this.#chart.value = chart.source;
    this.#fresh.show(chart);
    this.#showFields();
    this.#rated.disabled = chart.source !== "fresh";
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

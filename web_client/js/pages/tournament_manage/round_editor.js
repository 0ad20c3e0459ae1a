/** @import {Catalogue, PlannedRound, RoundPlan} from "wire" */
/** @import {SharedProgramme} from "./programme.js" */
/** @import {Values} from "./draft.js" */
/** @import {RoundActions} from "./round_actions.js" */
import { button, byId, h, setText } from "../../lib/dom.js";
import { billingText } from "../../ui/billing.js";
import { offerChart } from "../../ui/chart_batch.js";
import { acceptFiles, readChartFile } from "../../ui/chart_files.js";
import { toastError } from "../../ui/dialogs.js";
import { FreshChooser } from "../../ui/fresh_chooser.js";
import { Draft, hasDraft, minutesText, offerIf, onSubmit, secondsIn, showError } from "./draft.js";
import { newKey } from "./programme.js";
import { chartText } from "./round_list.js";

const SOURCES = ["fresh", "collection", "text"];

/** The dialog in which a round is added or changed. Closing it keeps what was typed for the next time. */
export class RoundEditor {
  #dialog = byId("round-editor", HTMLDialogElement);
  #form = byId("round", HTMLFormElement);
  #code;
  #programme;
  #catalogue;
  #actions;
  #fresh;
  #draft;
  #key = "";
  #keyOfNew = newKey();
  /** @type {PlannedRound | undefined} As it last was. Undefined for a new one. */
  #round;

  /**
   * @param {string} code
   * @param {SharedProgramme} programme
   * @param {Catalogue} catalogue
   * @param {RoundActions} actions
   */
  constructor(code, programme, catalogue, actions) {
    this.#code = code;
    this.#programme = programme;
    this.#catalogue = catalogue;
    this.#actions = actions;
    this.#draft = this.#draftOf("");
    this.#fresh = new FreshChooser(byId("fresh"), catalogue.genres, (choice) =>
      this.#draft.enter({ fresh: JSON.stringify(choice) }),
    );
    this.#draft.field("collection").append(...collectionOptions(catalogue));
    const chooser = byId("file", HTMLInputElement);
    byId("choose-file").onclick = () => chooser.click();
    acceptFiles(
      chooser,
      this.#dialog,
      (files) =>
        Promise.all(files.map(readChartFile)).then(
          (texts) => this.#draft.enter({ source: "text", text: texts.join("\n") }),
          ({ message }) => showError(this.#form, message),
        ),
      () => {},
    );
    onSubmit(this.#form, () => this.#save());
    byId("discard-round").onclick = () => this.#close();
  }

  /** @param {string} key */
  hasUnsaved(key) {
    return hasDraft(`${this.#code}.round.${key}`);
  }

  /** @param {string} key Empty for a new round. */
  open(key) {
    this.#key = key;
    this.#round = undefined;
    this.#draft = this.#draftOf(key);
    showError(this.#form, "");
    this.#dialog.showModal();
    this.render();
  }

  render() {
    if (!this.#dialog.open) return;
    const { rounds, window } = this.#programme.value;
    const current = rounds.find((each) => each.key === this.#key);
    this.#round = current ?? this.#round;
    const round = this.#round;
    setText(byId("round-heading"), round?.name ?? (window ? "A new chart" : "A new round"));
    const kept = byId("kept", HTMLOptionElement);
    // By its id, the draft notices when another host has put one chart in the place of another.
    kept.value = round?.id ?? "";
    setText(kept, round ? `Keep: ${chartText(round, this.#catalogue)}` : "");
    kept.hidden = !round || round.chart.source === "fresh";
    kept.disabled = kept.hidden;
    this.#draft.show(this.#valuesOf(round));
    const { fresh } = this.#draft.values;
    if (fresh !== JSON.stringify(this.#fresh.value)) this.#fresh.show(JSON.parse(fresh));
    this.#arrange();
    this.#showActions(current);
  }

  /** @param {string} key */
  #draftOf(key) {
    return new Draft(this.#form, `${this.#code}.round.${key}`, () => this.#arrange());
  }

  #arrange() {
    const { window, teams, rounds } = this.#programme.value;
    const { source, kind } = this.#draft.values;
    const round = this.#round;
    const isLatest = round === rounds.findLast((each) => each.rooms.length);
    const isCutOpen = !round?.is_fixed || isLatest;
    offerIf(byId("unless-started"), !round?.is_fixed);
    byId("discard-round").hidden = !this.#draft.isEdited;
    byId("fresh").hidden = source !== "fresh";
    offerIf(byId("of-collection"), source === "collection");
    offerIf(byId("of-text"), source === "text");
    byId("supplier-note").hidden = source !== "collection" && source !== "text";
    offerIf(byId("of-race"), !window);
    offerIf(byId("of-weight"), window || kind === "points");
    offerIf(byId("of-cut"), !window && !teams.length && kind !== "knockout" && isCutOpen);
    setText(byId("weight-label"), window ? "Points" : "Weight: its points are multiplied by");
    this.#form.querySelector("[value=knockout]")?.toggleAttribute("disabled", teams.length > 0);
  }

  /** @param {PlannedRound | undefined} round */
  #showActions(round) {
    const buttons = (round ? this.#actions.of(round) : []).map(([label, act]) =>
      button({ class: "link" }, () => act().then((isOver) => isOver && this.#close(), toastError), label),
    );
    const place = byId("round-actions");
    const shown = this.#key + buttons.map((each) => each.textContent);
    if (place.dataset.shown !== shown) place.replaceChildren(...buttons);
    place.dataset.shown = shown;
  }

  #close() {
    this.#draft.drop();
    this.#dialog.close();
  }

  /**
   * A new round begins like the last one for points.
   * @param {PlannedRound | undefined} round
   * @returns {Values}
   */
  #valuesOf(round) {
    const { rounds, window } = this.#programme.value;
    const like = round ?? rounds.findLast((each) => each.weight && !each.knockout) ?? rounds[0];
    const { genre, size, difficulty } = like.chart;
    return {
      source: round && round.chart.source !== "fresh" ? round.id : "fresh",
      fresh: JSON.stringify({ source: "fresh", genre, size, difficulty }),
      collection: round?.collection_id ?? this.#catalogue.charts[0].id,
      text: "",
      kind: round?.knockout ? "knockout" : round?.weight === 0 && !window ? "warm-up" : "points",
      minutes: minutesText(like.time_limit_s),
      weight: String(window ? like.weight : round?.weight || 1),
      cut: String(round?.cut ?? ""),
      title: round?.title ?? "",
    };
  }

  async #save() {
    const [draft, key] = [this.#draft, this.#key];
    await this.#programme.refresh();
    if (key && !(await draft.mayOverwrite())) return;
    const plan = this.#plan();
    /** @param {RoundPlan} plan */
    const send = async (plan) => {
      await (key ? this.#programme.change(key, plan) : this.#programme.add(this.#keyOfNew, plan));
    };
    if (typeof plan.chart === "string") await offerChart(plan.chart, (chart) => send({ ...plan, chart }));
    else await send(plan);
    if (!key) this.#keyOfNew = newKey();
    // Another round may have been opened while this one's chart was being checked.
    if (draft === this.#draft) this.#close();
    else draft.forget();
  }

  /** @returns {RoundPlan} Only what was edited, so that another host's changes to the rest stay. */
  #plan() {
    const { edits, values } = this.#draft;
    const { source, kind } = values;
    /** @param {string[]} names */
    const edited = (...names) => !this.#key || names.some((name) => name in edits);
    const chart =
      source === "fresh"
        ? this.#fresh.value
        : source === "text"
          ? values.text
          : { source: /** @type {const} */ ("collection"), id: values.collection };
    const words = {
      ...(edited("title") && { title: values.title }),
      ...(edited("cut", "kind") && { cut: kind === "knockout" ? null : Number(values.cut) || null }),
    };
    if (this.#round?.is_fixed) return words;
    return {
      ...words,
      ...(SOURCES.includes(source) && edited("source", source) && { chart }),
      ...(edited("minutes") && { time_limit_s: secondsIn(values.minutes) }),
      ...(edited("kind") && { knockout: kind === "knockout" }),
      ...(edited("kind", "weight") && { weight: kind === "warm-up" ? 0 : Number(values.weight) }),
    };
  }
}

/** @param {Catalogue} catalogue */
function collectionOptions(catalogue) {
  return catalogue.genres.map(({ id, name }) => {
    const options = catalogue.charts
      .filter(({ genre }) => genre === id)
      .map((chart) => {
        const facts = billingText({ source: "collection", ...chart }, catalogue);
        return new Option(`${chart.title ?? chart.id} (${facts})`, chart.id);
      });
    return h("optgroup", { label: name }, ...options);
  });
}

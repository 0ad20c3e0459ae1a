/** @import {ChartPreview, PlannedRound} from "wire" */
/** @import {TournamentFollower} from "../../ui/tournament_follower.js" */
/** @import {SharedProgramme} from "./programme.js" */
import { SvgBoard } from "../../board/board.js";
import { LAYERS } from "../../board/layers.js";
import { byId, setText } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { confirmed } from "../../ui/dialogs.js";

/** @typedef {[label: string, act: () => Promise<boolean>]} Action It gives whether the editor is done with. */

/** What a host can do to a round, other than edit it. */
export class RoundActions {
  #path;
  #programme;
  #follower;

  /**
   * @param {string} path
   * @param {SharedProgramme} programme
   * @param {TournamentFollower} follower
   */
  constructor(path, programme, follower) {
    this.#path = path;
    this.#programme = programme;
    this.#follower = follower;
  }

  /** @param {PlannedRound} round */
  of({ key, state, knockout, number, is_fixed: isFixed }) {
    const { rounds, window } = this.#programme.value;
    const wasStarted = state === "racing" || state === "ended";
    const isLatest = !rounds.slice(number).some((each) => each.rooms.length);
    /** @type {[unknown, ...Action][]} */
    const all = [
      [state === "ahead", "Preview the chart", () => this.#preview(key)],
      [!isFixed && rounds.length > 1, "Take it out", () => this.#remove(key)],
      [
        window ? isFixed && state !== "void" : wasStarted && !knockout,
        "Void it",
        () => this.#void(key, false),
      ],
      [wasStarted && isLatest, "Void it and race again", () => this.#void(key, true)],
    ];
    return all.filter(([applies]) => applies).map(([, ...action]) => action);
  }

  /** @param {string} key */
  async #preview(key) {
    const { name, supplied_by_you: isOwn } = this.#programme.round(key);
    const warning = "Whoever has seen a chart does not score on it, and gets no seat when it is raced.";
    if (!isOwn && !(await confirmed(`Look at the chart of ${name}?`, warning, "Show it"))) return false;
    // Another host may have moved it, and a look at the wrong chart cannot be taken back.
    await this.#programme.refresh();
    const { number, id } = this.#programme.round(key);
    /** @type {ChartPreview} */
    const { drawing } = await api(`${this.#path}/preview`, { round: number, id });
    setText(byId("preview-heading"), name);
    byId("preview-board").replaceChildren(new SvgBoard(drawing).addLayers(LAYERS).element);
    byId("preview", HTMLDialogElement).showModal();
    await this.#programme.refresh();
    return false;
  }

  /** @param {string} key */
  async #remove(key) {
    const { name, chart, cut, number } = this.#programme.round(key);
    const loss = "Its chart is not kept, so it would have to be given again.";
    if (chart.source !== "fresh" && !(await confirmed(`Take ${name} out?`, loss, "Take it out")))
      return false;
    const before = this.#programme.value.rounds[number - 2];
    const instead = before?.cut ? `, in place of its own cut to ${before.cut}` : "";
    const keeping = before
      ? `If you keep the cut, it comes after ${isolated(before.name)}${instead}.`
      : "No round comes before it, so the cut goes too. You can set one on another round.";
    const answer = cut ? await askAboutCut(name, cut, keeping, Boolean(before)) : "drop";
    if (!answer) return false;
    await this.#programme.remove(key, answer === "keep");
    return true;
  }

  /**
   * @param {string} key
   * @param {boolean} again
   */
  async #void(key, again) {
    const { name, number, state, cut } = this.#programme.round(key);
    const isCutOpen = !this.#programme.value.rounds.slice(number).some((each) => each.rooms.length);
    const effects = [
      `It ${state === "racing" ? "ends now and " : ""}counts for nothing, and that cannot be undone.`,
      again ? "A round like it, on a fresh chart, comes next." : "",
      cut && again ? "The cut comes after that one." : "",
      cut && !isCutOpen ? "Its cut has been made, and stands." : "",
    ];
    if (!(await confirmed(`Void ${name}?`, effects.join(" "), "Void"))) return false;
    const keeping =
      "If you keep the cut, it goes by the other rounds so far. You can change it until the next round starts.";
    const answer = cut && isCutOpen && !again ? await askAboutCut(name, cut, keeping, true) : "keep";
    if (!answer) return false;
    await this.#follower.act("void", { round: number, again, keep_cut: answer === "keep" });
    return true;
  }
}

/**
 * @param {string} name The round's.
 * @param {number} cut
 * @param {string} keeping What keeping it would mean.
 * @param {boolean} mayKeep
 * @returns {Promise<string>} "keep", "drop", or empty if the host backs out.
 */
function askAboutCut(name, cut, keeping, mayKeep) {
  const dialog = byId("cut-question", HTMLDialogElement);
  setText(byId("cut-text"), `Only the top ${cut} were to go on after ${isolated(name)}. ${keeping}`);
  byId("keep-cut").hidden = !mayKeep;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/** @import {Drawing} from "wire" */
/** @import {RaceSnapshot} from "../../ui/rivals.js" */
/** @import {Finding} from "./findings.js" */

import { describeScene } from "../../board/scene_words.js";
import { sceneOf } from "../../board/scenes.js";
import { UNDECIDED } from "../../board/slots.js";
import { StepView } from "../../board/step_view.js";
import { WatchedBoard } from "../../board/watched_board.js";
import { byId, h } from "../../lib/dom.js";
import { clockTime } from "../../lib/format.js";
import { nameTag } from "../../ui/person.js";
import { stepReader } from "../../ui/step_reader.js";

/** One racer's board, large. It follows the replay, and at a finding's moment has that drawn on it. */
export class CloseUp {
  #board;
  #stepView;
  #player = "";
  /** @type {Finding | null} */
  #finding = null;
  /** @type {Finding | null | undefined} */
  #drawn;
  /** @type {Element | null} */
  #opener = null;

  /** @param {Drawing} drawing */
  constructor(drawing) {
    this.#board = new WatchedBoard(drawing);
    this.#stepView = new StepView(this.#board);
    byId("close-up-board").append(this.#board.element);
    byId("close-up-back").onclick = () => this.#close();
  }

  /**
   * @param {string} player
   * @param {Finding} finding
   * @param {() => void} seek Brings the replay to the finding's moment.
   */
  open(player, finding, seek) {
    this.#opener = document.activeElement;
    this.#player = player;
    this.#finding = finding;
    this.#drawn = undefined;
    byId("close-up").hidden = false;
    seek();
    byId("close-up").focus({ preventScroll: true });
    byId("player").scrollIntoView();
  }

  /**
   * @param {RaceSnapshot} snapshot
   * @param {number} ms
   */
  show({ boards, racers }, ms) {
    if (!this.#finding) return;
    const finding = ms === this.#finding.from ? this.#finding : null;
    const marks = [...boards[this.#player].marks];
    for (const [slot, value] of finding?.implied ?? []) marks[slot] = value;
    this.#board.follow({ ...boards[this.#player], marks });
    if (finding === this.#drawn) return;
    this.#drawn = finding;
    const name = nameTag(racers[this.#player].name);
    byId("close-up-title").replaceChildren(name, finding ? ` at ${clockTime(ms)}` : "");
    this.#stepView.show(null);
    byId("close-up-words").replaceChildren(...(finding ? this.#explain(finding) : []));
  }

  /** @param {Finding} finding */
  #explain({ title, detail, step, implied, wrong, reason }) {
    const heading = h("strong", {}, step ? `${title}. ${detail}.` : `${title}.`);
    const filled = implied.length ? "Easy marks that were left unwritten are filled in here." : "";
    if (step)
      return [heading, stepReader(this.#board, this.#stepView, step), h("p", { class: "muted" }, filled)];
    const scene = sceneOf({ rings: wrong.map((slot) => [slot, UNDECIDED]) });
    this.#stepView.show(scene);
    return [
      heading,
      h("p", {}, reason, h("span", { class: "unseen" }, ` ${describeScene(this.#board, scene)}`)),
    ];
  }

  #close() {
    this.#finding = null;
    byId("close-up").hidden = true;
    if (this.#opener instanceof HTMLAnchorElement) this.#opener.focus({ preventScroll: true });
    byId("analysis").scrollIntoView();
  }
}

/** @import {Fault} from "wire" */
/** @import {Action, Board, Changes} from "../../editor/history.js" */
import { after, effectOf } from "../../editor/history.js";

/** Marks that stay in the page: the first minute has no room, and so no clock and no record. */
export class LocalStrokes {
  /** @type {Fault[]} */
  faults = [];
  #changed;

  /**
   * @param {number[]} marks
   * @param {() => void} changed
   */
  constructor(marks, changed) {
    /** @type {Board} */
    this.board = { marks, undo: [], redo: [] };
    this.#changed = changed;
  }

  /**
   * @param {Action} action
   * @param {Changes} [wanted]
   */
  write(action, wanted = []) {
    const effect = effectOf(this.board, action, wanted);
    if (!effect.length) return;
    this.board = after(this.board, action, effect);
    this.faults = [];
    // Once the editor has finished with the stroke.
    queueMicrotask(this.#changed);
  }
}

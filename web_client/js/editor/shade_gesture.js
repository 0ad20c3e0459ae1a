import { UNDECIDED } from "../board/slots.js";

/** @import {SvgBoard} from "../board/board.js" */
/** @import {Point} from "../board/geometry.js" */
/** @import {Changes} from "./history.js" */

/** A gesture that gives one value to each cell that it crosses. */
export class ShadeGesture {
  /** @type {number[]} */
  path = [];
  #view;
  #value;
  #toggles;

  /**
   * @param {SvgBoard} view
   * @param {number} value
   * @param {boolean} toggles Whether a tap on a cell that has the value clears it.
   */
  constructor(view, value, toggles) {
    this.#view = view;
    this.#value = value;
    this.#toggles = toggles;
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  drag(from, to) {
    for (const cell of this.#view.geometry.cellsAlong(from, to)) this.visit(cell);
  }

  /** @param {number} cell */
  visit(cell) {
    if (!this.path.includes(cell)) this.path.push(cell);
  }

  /**
   * @param {number[]} marks
   * @param {boolean} ended
   * @returns {Changes}
   */
  changes(marks, ended) {
    const { slots, drawing } = this.#view;
    const cells = this.path.filter((cell) => slots.accepts(cell, this.#value));
    if (this.#value) {
      const clears = ended && this.#toggles && cells.length === 1 && marks[cells[0]] === this.#value;
      return setTo(cells, clears ? UNDECIDED : this.#value);
    }
    const beside = cells.flatMap((cell) => [...slots.exits[cell].values()]);
    const notes = drawing.digits?.length ? cells.map((cell) => slots.pencilSlot(cell)) : [];
    return setTo(new Set([...cells, ...beside, ...notes]), UNDECIDED);
  }
}

/**
 * @param {Iterable<number>} slots
 * @param {number} value
 * @returns {Changes}
 */
export function setTo(slots, value) {
  return [...slots].map((slot) => [slot, value]);
}

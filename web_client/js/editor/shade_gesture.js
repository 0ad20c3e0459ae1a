import { DARK, UNDECIDED, WHITE } from "../board/slots.js";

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
  #cycles;

  /**
   * @param {SvgBoard} view
   * @param {number} value
   * @param {boolean} toggles Whether a tap on a cell that has the value clears it.
   * @param {boolean} cycles Whether the first cell chooses the value: this one, then the other, then none.
   */
  constructor(view, value, toggles, cycles) {
    this.#cycles = cycles;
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
    if (this.#value && this.#cycles) {
      const other = this.#value === DARK ? WHITE : DARK;
      const next = { [this.#value]: other, [other]: UNDECIDED };
      return setTo(cells, next[marks[cells[0]]] ?? this.#value);
    }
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

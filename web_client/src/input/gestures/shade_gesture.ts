import type { SvgBoard } from "../../board/board";
import type { Point } from "../../board/geometry";
import { DARK, UNDECIDED, WHITE } from "../../board/slots";
import { type Changes, setTo } from "../strokes/history";

/** A gesture that gives one value to each cell that it crosses. */
export class ShadeGesture {
  path: number[] = [];
  #view;
  #value;
  #toggles;
  #cycles;
  /** Settled by the first cell, whatever a teammate then does to it. */
  #clears: boolean | undefined;

  /**
   * @param toggles Whether a gesture that starts on the value clears it, wherever it goes.
   * @param cycles Whether the first cell chooses the value: this one, then the other, then none.
   */
  constructor(view: SvgBoard, value: number, toggles: boolean, cycles: boolean) {
    this.#cycles = cycles;
    this.#view = view;
    this.#value = value;
    this.#toggles = toggles;
  }

  drag(from: Point, to: Point) {
    for (const cell of this.#view.geometry.cellsAlong(from, to)) this.visit(cell);
  }

  visit(cell: number) {
    if (!this.path.includes(cell)) this.path.push(cell);
  }

  changes(marks: number[]): Changes {
    const { slots, drawing } = this.#view;
    const cells = this.path.filter((cell) => slots.accepts(cell, this.#value));
    if (this.#value && this.#cycles) {
      const other = this.#value === DARK ? WHITE : DARK;
      const next = { [this.#value]: other, [other]: UNDECIDED };
      return setTo(cells, next[marks[cells[0]]] ?? this.#value);
    }
    if (this.#value) {
      const alike = cells.filter((cell) => marks[cell] === this.#value);
      if (cells.length) this.#clears ??= this.#toggles && alike[0] === this.path[0];
      return this.#clears ? setTo(alike, UNDECIDED) : setTo(cells, this.#value);
    }
    const beside = cells.flatMap((cell) => [...slots.exits[cell].values()]);
    const notes = drawing.digits?.length ? cells.map((cell) => slots.pencilSlot(cell)) : [];
    const edges = drawing.edges?.length
      ? [...marks.keys()].filter((slot) => slots.ends(slot)?.some((cell) => cells.includes(cell)))
      : [];
    return setTo(new Set([...cells, ...beside, ...notes, ...edges]), UNDECIDED);
  }
}

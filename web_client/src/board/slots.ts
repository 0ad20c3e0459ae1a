import type { Drawing } from "wire";
import { t } from "../lib/messages";

export const UNDECIDED = 0;
export const DARK = 1;
export const WHITE = 2;
export const DIGIT_BASE = 2;
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const LINE = 1;
export const CROSS = 2;

/** What a drawing's slots are: the cells, the links between cells, each cell's pencil marks, and the edges. */
export class Slots {
  readonly cells: number[];
  /** Those that can be marked. */
  readonly links: { ends: [number, number]; slot: number }[];
  /** For each cell, the slot that leads to each other cell. */
  readonly exits: Map<number, number>[];

  #drawing;
  #digits;
  #unshaded;

  constructor(drawing: Drawing) {
    this.#drawing = drawing;
    this.#digits = new Set(drawing.digits);
    this.#unshaded = new Set(drawing.unshaded);
    this.cells = [...drawing.cells.keys()];
    this.links = (drawing.links ?? [])
      .map((ends, index) => ({ ends, slot: this.cells.length + index }))
      .filter(({ slot }) => !drawing.given[slot]);
    this.exits = this.cells.map(() => new Map());
    for (const { ends, slot } of this.links) {
      this.exits[ends[0]].set(ends[1], slot);
      this.exits[ends[1]].set(ends[0], slot);
    }
  }

  /** The two cells of a link's or an edge's slot. A cell's has none. */
  ends(slot: number) {
    const { links, edges, slots } = this.#drawing;
    return links?.[slot - this.cells.length] ?? edges?.[slot - slots.length + edges.length];
  }

  /** The cell of a mark or of pencil marks, or the two cells of a link. */
  cellsOf(slot: number): number[] {
    return this.ends(slot) ?? [slot % this.pencilSlot(0)];
  }

  changedCells(before: number[], after: number[]) {
    const changed = new Set<number>();
    for (let slot = 0; slot < after.length; slot++)
      if (before[slot] !== after[slot]) for (const cell of this.cellsOf(slot)) changed.add(cell);
    return changed;
  }

  pencilSlot(cell: number) {
    return this.cells.length + (this.#drawing.links?.length ?? 0) + cell;
  }

  accepts(cell: number, value: number) {
    if (this.#drawing.given[cell]) return false;
    return value > DIGIT_BASE ? this.#digits.has(cell) : !value || !this.#unshaded.has(cell);
  }

  pencilled(marks: number[], cell: number) {
    return this.#digits.has(cell) ? DIGITS.filter((d) => (marks[this.pencilSlot(cell)] >> (d - 1)) & 1) : [];
  }

  /** The cells that lines, or crosses, lead to. */
  joined(marks: number[], cell: number, value = LINE) {
    return [...this.exits[cell]].flatMap(([other, slot]) => (marks[slot] === value ? other : []));
  }

  /** As the server counts. White is only a note in a cell that still needs its digit or its two lines. */
  undecided(marks: number[]) {
    const { given, links } = this.#drawing;
    return this.cells.filter((cell) => {
      const note = marks[cell] === WHITE && !given[cell] && (links?.length || this.#digits.has(cell));
      return (!marks[cell] || note) && this.joined(marks, cell).length < 2;
    });
  }

  /** The cells that "fill the rest" would mark. */
  fillable(marks: number[]) {
    return this.cells.filter(
      (cell) => !marks[cell] && !this.joined(marks, cell).length && this.accepts(cell, this.#drawing.fill),
    );
  }

  /** A value in words. */
  name(slot: number, value: number) {
    if (value > DIGIT_BASE) return String(value - DIGIT_BASE);
    const kind = slot < this.cells.length ? "shade" : "line";
    const tool = this.#drawing.tools.find((tool) => tool.kind === kind && tool.value === value);
    return value && tool ? tool.label : t("undecided");
  }
}

export function playedCells({ cells, blocks = [] }: Drawing) {
  return cells.length - blocks.length;
}

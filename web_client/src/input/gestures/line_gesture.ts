import type { SvgBoard } from "../../board/board";
import { distance, type Point } from "../../board/geometry";
import { UNDECIDED } from "../../board/slots";
import { type Changes, setTo } from "../strokes/history";

// A finger that clips a cell's corner on its way has not entered it.
const CORE = 0.8;
const TAP_REACH = 0.3;

/** A gesture from cell to cell. It draws its value, or erases it if the first link has it already. */
export class LineGesture {
  path: number[] = [];
  takenBack = false;
  #start: Point | null = null;
  #strayed = false;
  #view;
  #value;

  constructor(view: SvgBoard, value: number) {
    this.#view = view;
    this.#value = value;
  }

  drag(from: Point, to: Point) {
    const { geometry, slots } = this.#view;
    const core = this.#start ? CORE : 1;
    this.#start ??= from;
    this.#strayed ||= distance(this.#start, to) > TAP_REACH;
    for (const cell of geometry.cellsAlong(from, to, core)) {
      const last = this.path.at(-1) ?? cell;
      // A quick drag can miss the core of a small cell. If only one lies between, that was meant.
      const between = [...slots.exits[last].keys()].filter((other) => slots.exits[cell].has(other));
      if (cell !== last && !slots.exits[last].has(cell) && between.length === 1) this.visit(between[0]);
      this.visit(cell);
    }
  }

  /** @param cell Going back takes the last piece away again. */
  visit(cell: number) {
    this.takenBack = cell === this.path.at(-2) || (this.takenBack && cell === this.path.at(-1));
    if (cell === this.path.at(-2)) this.path.pop();
    else if (cell !== this.path.at(-1)) this.path.push(cell);
  }

  step(direction: Point) {
    const { geometry, slots } = this.#view;
    const last = this.path[this.path.length - 1];
    this.visit(geometry.step(last, direction, (other) => slots.exits[last].has(other)));
  }

  /** Swings the last piece to the next side clockwise, since four arrows cannot name six sides. */
  turn() {
    const { geometry, slots } = this.#view;
    const tip = this.path.length > 1 ? this.path.pop() : undefined;
    const pivot = this.path[this.path.length - 1];
    const ways = geometry.sides[pivot]
      .flatMap(({ across }) => across?.cell ?? [])
      .filter((other) => slots.exits[pivot].has(other) && other !== this.path.at(-2));
    if (ways.length) this.path.push(ways[(ways.indexOf(tip ?? -1) + 1) % ways.length]);
  }

  changes(marks: number[], ended: boolean): Changes {
    const { exits } = this.#view.slots;
    const crossed = this.path.flatMap((cell, i) => exits[cell].get(this.path[i - 1]) ?? []);
    const links = ended && !this.#strayed && !crossed.length ? this.#tapped() : crossed;
    return setTo(new Set(links), marks[links[0]] === this.#value ? UNDECIDED : this.#value);
  }

  /** A tap on a side marks the link through it. */
  #tapped() {
    const { geometry, slots } = this.#view;
    const start = this.#start;
    if (!start) return [];
    const away = (ends: [number, number]) => distance(start, geometry.sideMiddle(...ends));
    const nearest = slots.links.reduce((best, link) => (away(link.ends) < away(best.ends) ? link : best));
    return away(nearest.ends) < TAP_REACH ? [nearest.slot] : [];
  }
}

// What each kind of local rule means. A rule is broken only if no further marks can mend it.

import type { LocalRule } from "wire";
import type { Geometry, Point } from "../../board/geometry";
import { distance } from "../../board/geometry";
import type { Slots } from "../../board/slots";
import { CROSS, DARK, DIGIT_BASE, DIGITS, WHITE } from "../../board/slots";

export interface Standing {
  broken: boolean;
  /** Whether the marks satisfy it as they stand. */
  met?: boolean;
  /** The running count. */
  have?: number;
  /** If not all of its cells. */
  blamed?: number[];
}

/** Marks, as the rules ask about them. */
export class Reading {
  readonly geometry;
  readonly slots;
  readonly marks;

  constructor({ geometry, slots }: { geometry: Geometry; slots: Slots }, marks: number[]) {
    this.geometry = geometry;
    this.slots = slots;
    this.marks = marks;
  }

  isDark = (cell: number) => this.marks[cell] === DARK;
  isOpen = (cell: number) => !this.marks[cell] && !this.slots.joined(this.marks, cell).length;
  mayBeDark = (cell: number) => this.isDark(cell) || this.isOpen(cell);
  /** 0 if it has none. */
  digit = (cell: number) => Math.max(0, this.marks[cell] - DIGIT_BASE);
  digits = (cells: number[]) => cells.map(this.digit).filter(Boolean);

  /** How many cells of a sort are joined to these. It stops counting once it is past `enough`. */
  spread(cells: number[], sort: (cell: number) => boolean, enough = Infinity) {
    const found = new Set(cells.filter(sort));
    for (const cell of found) {
      if (found.size > enough) break;
      for (const other of this.geometry.beside(cell)) if (sort(other)) found.add(other);
    }
    return found.size;
  }
}

export const KINDS: Record<LocalRule["kind"], (on: Reading, sets: number[][], values: number[]) => Standing> =
  {
    count(on, [cells], [least, most = least]) {
      const [have, open] = [cells.filter(on.isDark).length, cells.filter(on.isOpen).length];
      return { broken: have > most || have + open < least, met: reached(have, least, open), have };
    },

    groups(on, [cells], [least, most]) {
      const parts = on.geometry.groups(cells.filter(on.mayBeDark));
      const closed = (part: number[]) => !part.some(on.isOpen);
      const possible = sum(parts.map((part) => (closed(part) ? 1 : Math.max(1, part.length - 1))));
      const tooMany = parts.filter((part) => part.some(on.isDark)).length > most;
      return { broken: tooMany || possible < least, blamed: tooMany ? cells.filter(on.isDark) : cells };
    },

    twins(on, [cells]) {
      const { geometry } = on;
      const shapes = geometry.groups(cells.filter(on.isDark));
      const closed = shapes.filter((shape) => !shape.some((cell) => geometry.beside(cell).some(on.isOpen)));
      const points = (shape: number[]) => shape.map((cell) => geometry.centres[cell]);
      const broken =
        closed.some((shape) => shapes.some((other) => other.length > shape.length)) ||
        closed.some((shape) => !areAlike(points(closed[0]), points(shape)));
      return { broken, blamed: shapes.flat() };
    },

    total(on, [cells], [wanted]) {
      const have = on.spread(cells, on.isDark);
      const broken = have > wanted || on.spread(cells, on.mayBeDark, wanted) < wanted;
      return { broken, met: reached(have, wanted, cells.filter(on.isOpen).length), have };
    },

    sizes(on, [cells], wanted) {
      const [dark, open] = [cells.filter(on.isDark), cells.filter(on.isOpen)];
      const fits = (shaded: number[]) => {
        const sizes = on.geometry.groups(shaded).map((group) => group.length);
        return (String(sizes.sort(rising)) || "0") === String(wanted);
      };
      const canFit = (shaded: number[], from: number): boolean =>
        shaded.length >= sum(wanted)
          ? fits(shaded)
          : open.some((cell, i) => i >= from && canFit([...shaded, cell], i + 1));
      return { broken: !canFit(dark, 0), met: fits(dark) && (dark.length > 0 || !open.length) };
    },

    sight(on, [[own], ...rays], [wanted]) {
      const seen = (clear: (cell: number) => boolean) =>
        1 + sum(rays.map((ray) => (ray.every(clear) ? ray.length : ray.findIndex((cell) => !clear(cell)))));
      const ranges = (on.marks[own] ? [on.marks[own]] : [DARK, WHITE]).map((colour) => [
        seen((cell) => on.marks[cell] === colour),
        seen((cell) => on.marks[cell] === colour || on.isOpen(cell)),
      ]);
      const broken = ranges.every(([least, most]) => least > wanted || most < wanted);
      return { broken, met: ranges.flat().every((count) => count === wanted), blamed: [own] };
    },

    lines(on, [[cell]], [wanted]) {
      const { slots, marks } = on;
      const drawn = slots.joined(marks, cell).length;
      const free = [...slots.exits[cell]].filter(
        ([other, slot]) => marks[slot] !== CROSS && !on.isDark(other),
      );
      const needsLines = !on.mayBeDark(cell) && slots.accepts(cell, DARK);
      return { broken: drawn > wanted || (needsLines && free.length < wanted) };
    },

    "no line": (on, [[cell]]) => ({ broken: on.slots.joined(on.marks, cell).length > 0 }),

    differ(on, [cells]) {
      const digits = on.digits(cells);
      const repeated = digits.filter((digit, i) => digits.indexOf(digit) < i);
      return {
        broken: repeated.length > 0,
        blamed: cells.filter((cell) => repeated.includes(on.digit(cell))),
      };
    },

    sum(on, [cells], [wanted]) {
      const have = sum(on.digits(cells));
      const empty = cells.filter((cell) => !on.digit(cell) && !on.isDark(cell)).length;
      return { broken: have > wanted || have + DIGITS.length * empty < wanted, met: have === wanted, have };
    },

    pair(on, [cells], allowed) {
      const [low, high] = on.digits(cells).sort(rising);
      const met = allowed.includes(10 * low + high);
      return { broken: Boolean(high) && !met, met };
    },

    "same digits"(on, [link, one, other]) {
      const written = new Set(on.digits([...one, ...other]));
      return { broken: link.some(on.isDark) && written.size > one.length };
    },

    "no shared digit"(on, [link, one, other]) {
      const shared = on.digits(one).some((digit) => on.digits(other).includes(digit));
      return { broken: !link.some(on.mayBeDark) && shared };
    },

    "has digit"(on, [[own], ...sets], [digit]) {
      const has = sets.map((cells) => on.digits(cells).includes(digit));
      const full = sets.map((cells) => cells.every(on.digit));
      if (on.isOpen(own)) return { broken: false };
      if (on.isDark(own))
        return { broken: has.some((found, i) => !found && full[i]), met: !has.includes(false) };
      return { broken: has.includes(true), met: !full.includes(false) };
    },
  };

/** Whether one set of points can be moved, turned or mirrored onto another of as many. */
function areAlike(one: Point[], other: Point[]) {
  if (one.length < 2) return true;
  const seenFrom = (points: Point[], from: Point, to: Point, side: number) => {
    const [dx, dy] = [0, 1].map((axis) => (to[axis] - from[axis]) / distance(from, to));
    return points
      .map(([x, y]) => [x - from[0], y - from[1]])
      .map(([x, y]): Point => [x * dx + y * dy, side * (y * dx - x * dy)]);
  };
  const model = seenFrom(one, one[0], one[1], 1);
  const fits = (points: Point[]) => points.every((point) => model.some((at) => distance(at, point) < 0.05));
  return other.some((from) =>
    other.some((to) => to !== from && [1, -1].some((side) => fits(seenFrom(other, from, to, side)))),
  );
}

/** A 0 is not met by a blank board, since it still has cells to decide. */
function reached(have: number, wanted: number, open: number) {
  return have >= wanted && (have > 0 || !open);
}

function sum(numbers: number[]) {
  return numbers.reduce((total, number) => total + number, 0);
}

function rising(a: number, b: number) {
  return a - b;
}

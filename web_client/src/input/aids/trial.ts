import { stored, storedNames } from "../../lib/storage";
import type { Action, Board, Changes } from "../strokes/history";

/** By slot. */
type Tried = Record<number, [atCheckpoint: number, written: number]>;

interface Saved {
  round: number;
  open: boolean;
  /** The innermost trial's. */
  tried: Tried;
  /** The trials around it, from the outermost. */
  outer: Tried[];
  /** Inner trials that Undo can bring back, each with the length of the history that ends with its discarding. */
  undoable: [depth: number, tried: Tried][];
  /** The length of the undo history that ends with its discarding, or 0. */
  discardDepth: number;
  at: number;
}

const KEPT_MS = 90 * 24 * 3600 * 1000;
const NONE: Saved = { round: -1, open: false, tried: {}, outer: [], undoable: [], discardDepth: 0, at: 0 };

/**
 * Remembers what the player has changed since a checkpoint. The marks themselves are ordinary strokes, so
 * they can solve the chart, and the server knows nothing of a trial. Trials nest.
 */
export class Trial {
  #store;
  #round;
  /** For where storage is blocked or full. */
  #own = NONE;

  constructor({ code, round }: { code: string; round: number }) {
    this.#store = stored("localStorage", `trial.${code}`, NONE);
    this.#round = round;
  }

  /** Read anew each time, since the player's other tabs share it. */
  get #saved() {
    const saved = this.#store.load();
    return saved.round === this.#round && saved.at >= this.#own.at ? saved : this.#own;
  }

  get open() {
    return this.#saved.open;
  }

  /** How many are on, one inside another. */
  get level() {
    const { open, outer } = this.#saved;
    return open ? outer.length + 1 : 0;
  }

  begin() {
    const { open, outer, tried } = this.#saved;
    if (open) return this.#save({ outer: [...outer, tried], tried: {}, undoable: [] });
    for (const name of storedNames("trial.")) {
      const other = stored("localStorage", name, NONE);
      if (Date.now() - other.load().at > KEPT_MS) other.remove();
    }
    this.#save({ ...NONE, open: true });
  }

  /** An inner trial's marks become those of the trial around it. */
  keep() {
    const { outer, tried } = this.#saved;
    const around = outer.at(-1);
    this.#save(around ? { outer: outer.slice(0, -1), tried: joined(around, tried), undoable: [] } : NONE);
  }

  /** @param depth The undo history's length after the stroke that took the marks back, or 0. */
  discarded(depth: number) {
    const { outer, tried, undoable } = this.#saved;
    const around = outer.at(-1);
    if (!around) return this.#save({ open: false, discardDepth: depth });
    this.#save({
      outer: outer.slice(0, -1),
      tried: around,
      undoable: depth ? [...undoable, [depth, tried]] : undoable,
    });
  }

  /** The stroke that returns to the checkpoint. A slot that someone else has since changed is left out. */
  wayBack(marks: number[]): Changes {
    const { open, tried } = this.#saved;
    return open ? wayBack(tried, marks) : [];
  }

  /** The slots that each trial was the last to change, from the outermost. */
  slotsByLevel(marks: number[]) {
    const { open, outer, tried } = this.#saved;
    const [levels, taken] = [[] as number[][], new Set<number>()];
    for (const level of open ? [...outer, tried].reverse() : []) {
      const slots = wayBack(level, marks).flatMap(([slot]) => (taken.has(slot) ? [] : slot));
      for (const slot of slots) taken.add(slot);
      levels.unshift(slots);
    }
    return levels;
  }

  /** Notes one of the player's own strokes. Undoing a discard opens the trial again. */
  wrote(action: Action, before: Board, after: Board) {
    const { open, tried, outer, undoable, discardDepth } = this.#saved;
    if (!open && !discardDepth) return;
    const changed = [...after.marks.keys()].filter((slot) => after.marks[slot] !== before.marks[slot]);
    if (!changed.length) return;
    const undoes = (depth: number) => action === "undo" && before.undo.length <= depth;
    const restores = (trial: Tried) => changed.every((slot) => trial[slot]?.[1] === after.marks[slot]);
    if (!open) {
      if (undoes(discardDepth)) this.#save(restores(tried) ? { open: true, discardDepth: 0 } : NONE);
      return;
    }
    const [depth, inner] = undoable.at(-1) ?? [];
    const left = depth && undoes(depth) ? undoable.slice(0, -1) : undoable;
    if (inner && left !== undoable && restores(inner))
      return this.#save({ outer: [...outer, tried], tried: inner, undoable: left });
    const added = changed.map((slot) => [slot, [before.marks[slot], after.marks[slot]]]);
    this.#save({ tried: joined(tried, Object.fromEntries(added)), undoable: left });
  }

  /** @param changes A teammate's, which make those slots theirs. */
  yieldTo(changes: Changes) {
    const { tried, outer } = this.#saved;
    const theirs = new Map(changes);
    const without = (trial: Tried) =>
      Object.fromEntries(Object.entries(trial).filter(([slot]) => !theirs.has(Number(slot))));
    if ([tried, ...outer].some((trial) => changes.some(([slot]) => slot in trial)))
      this.#save({ tried: without(tried), outer: outer.map(without) });
  }

  #save(change: Partial<Saved>) {
    const saved = this.#saved;
    this.#own = { ...saved, ...change, round: this.#round, at: Math.max(Date.now(), saved.at + 1) };
    this.#store.save(this.#own);
  }
}

function wayBack(tried: Tried, marks: number[]): Changes {
  return Object.entries(tried).flatMap(([slot, [before, written]]) =>
    marks[Number(slot)] === written && written !== before ? [[Number(slot), before]] : [],
  );
}

/** A slot keeps its first checkpoint, unless someone else wrote it in between. */
function joined(first: Tried, then: Tried): Tried {
  const added = Object.entries(then).map(([slot, [before, after]]) => {
    const [atCheckpoint, written] = first[Number(slot)] ?? [];
    return [slot, [written === before ? atCheckpoint : before, after]];
  });
  return { ...first, ...Object.fromEntries(added) };
}

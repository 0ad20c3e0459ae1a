import { stored, storedNames } from "../../lib/storage";
import type { Action, Board, Changes } from "../strokes/history";

interface Saved {
  round: number;
  open: boolean;
  /** By slot. */
  tried: Record<number, [atCheckpoint: number, written: number]>;
  /** The length of the undo history that ends with its discarding, or 0. */
  discardDepth: number;
  at: number;
}

const KEPT_MS = 90 * 24 * 3600 * 1000;
const NONE: Saved = { round: -1, open: false, tried: {}, discardDepth: 0, at: 0 };

/**
 * Remembers what the player has changed since a checkpoint. The marks themselves are ordinary strokes, so
 * they can solve the chart, and the server knows nothing of a trial.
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

  begin() {
    for (const name of storedNames("trial.")) {
      const other = stored("localStorage", name, NONE);
      if (Date.now() - other.load().at > KEPT_MS) other.remove();
    }
    this.#save({ ...NONE, open: true });
  }

  keep() {
    this.#save(NONE);
  }

  /** @param depth The undo history's length after the stroke that took the marks back, or 0. */
  discarded(depth: number) {
    this.#save({ open: false, discardDepth: depth });
  }

  /** The stroke that returns to the checkpoint. A slot that someone else has since changed is left out. */
  wayBack(marks: number[]): Changes {
    const { open, tried } = this.#saved;
    return Object.entries(open ? tried : {}).flatMap(([slot, [before, written]]) =>
      marks[Number(slot)] === written && written !== before ? [[Number(slot), before]] : [],
    );
  }

  /** Notes one of the player's own strokes. Undoing a discard opens the trial again. */
  wrote(action: Action, before: Board, after: Board) {
    const { open, tried, discardDepth } = this.#saved;
    if (!open && !discardDepth) return;
    const changed = [...after.marks.keys()].filter((slot) => after.marks[slot] !== before.marks[slot]);
    if (!changed.length) return;
    if (open) {
      const added = changed.map((slot) => {
        const [atCheckpoint, written] = tried[slot] ?? [];
        return [
          slot,
          [written === before.marks[slot] ? atCheckpoint : before.marks[slot], after.marks[slot]],
        ];
      });
      this.#save({ tried: { ...tried, ...Object.fromEntries(added) } });
    } else if (action === "undo" && before.undo.length <= discardDepth) {
      const restored = changed.every((slot) => tried[slot]?.[1] === after.marks[slot]);
      this.#save(restored ? { open: true, discardDepth: 0 } : NONE);
    }
  }

  /** @param changes A teammate's, which make those slots theirs. */
  yieldTo(changes: Changes) {
    const tried = { ...this.#saved.tried };
    const lost = changes.filter(([slot]) => slot in tried);
    for (const [slot] of lost) delete tried[slot];
    if (lost.length) this.#save({ tried });
  }

  #save(change: Partial<Saved>) {
    const saved = this.#saved;
    this.#own = { ...saved, ...change, round: this.#round, at: Math.max(Date.now(), saved.at + 1) };
    this.#store.save(this.#own);
  }
}

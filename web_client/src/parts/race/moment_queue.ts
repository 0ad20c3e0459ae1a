import { signal } from "@preact/signals";
import type { Moment } from "./moments";

const WEIGHTS = { go: 0, drop: 1, near: 2, failed: 2, finish: 3 };
const SHOWN_MS = { go: 1200, drop: 2400, near: 3200, failed: 3200, finish: 3800 };
/** After a longer wait it is no longer news. */
const STALE_MS = 5000;
/** So that nobody can pester their rivals by dropping again and again. */
const REST_MS = 10_000;

interface Entry {
  moment: Moment;
  weight: number;
  at: number;
}

/** Shows one moment at a time. A weightier one cuts in, and the others wait while they are news. */
export class MomentQueue {
  shown = signal<(Entry & { id: number }) | null>(null);
  #waiting: Entry[] = [];
  #latest = new Map<string, Entry>();
  #timer = 0;
  #count = 0;

  add(moments: Moment[]) {
    for (const moment of moments) {
      const entry = { moment, weight: WEIGHTS[moment.kind], at: Date.now() };
      const last = this.#latest.get(moment.player);
      if (last && entry.weight <= last.weight && entry.at - last.at < REST_MS) continue;
      this.#latest.set(moment.player, entry);
      this.#waiting = [...this.#waiting.filter((other) => other !== last), entry];
    }
    this.#waiting.sort((a, b) => b.weight - a.weight);
    if (this.#waiting[0]?.weight > (this.shown.peek()?.weight ?? -1)) this.#showNext();
  }

  clear() {
    this.#waiting = [];
    this.#latest.clear();
    this.#showNext();
  }

  #showNext() {
    clearTimeout(this.#timer);
    const [next, ...rest] = this.#waiting.filter(({ at }) => Date.now() - at < STALE_MS);
    this.#waiting = rest;
    this.shown.value = next ? { ...next, id: ++this.#count } : null;
    if (next) this.#timer = setTimeout(() => this.#showNext(), SHOWN_MS[next.moment.kind]);
  }
}

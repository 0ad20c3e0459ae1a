import type * as wire from "wire";
import { stored, storedNames } from "../../lib/storage";

type Stroke = Required<wire.Stroke>;

// As long as an idle room lasts.
const KEPT_MS = 90 * 24 * 3600 * 1000;

/** Unacknowledged strokes, for any tab to send. Each has a key of its own, so no tab writes over another's. */
export class Outbox {
  #code;
  #round;
  #at = 0;

  constructor(code: string, round: number) {
    this.#code = code;
    this.#round = round;
    // Where earlier releases kept them.
    const old = stored("sessionStorage", `outbox.${code}`, { strokes: [] as Stroke[] });
    for (const stroke of old.load().strokes) this.add(stroke);
    old.remove();
  }

  /** This round's, oldest first. Those that no room can take any more are thrown away. */
  load() {
    const found = storedNames("outbox.").flatMap((name) => {
      const place = entry(name);
      const { at, stroke } = place.load();
      const here = name.startsWith(`outbox.${this.#code}.`);
      if (stroke && (Date.now() - at > KEPT_MS || (here && stroke.round < this.#round))) place.remove();
      else if (here && stroke?.round === this.#round) return { at, stroke };
      return [];
    });
    return found.sort((a, b) => a.at - b.at).map(({ stroke }) => stroke);
  }

  add(stroke: Stroke) {
    // Always later than the last, even if the device's clock is set back.
    this.#at = Math.max(Date.now(), this.#at + 1);
    this.#entry(stroke).save({ at: this.#at, stroke });
  }

  remove(stroke: Stroke) {
    this.#entry(stroke).remove();
  }

  #entry({ pen, seq }: Stroke) {
    return entry(`outbox.${this.#code}.${pen}.${seq}`);
  }
}

function entry(name: string) {
  return stored("localStorage", name, { at: 0, stroke: null as Stroke | null });
}

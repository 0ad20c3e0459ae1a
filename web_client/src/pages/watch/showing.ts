import type { ReadonlySignal, Signal } from "@preact/signals";
import type { RaceSnapshot } from "../../parts/race/ranking";

/** A race on the page, whether it is live or recorded. */
export interface Showing {
  /** Null until a live room has been heard. */
  race: ReadonlySignal<RaceSnapshot | null>;
  /** Whole seconds on the race's clock. */
  seconds: ReadonlySignal<number>;
  isOver: ReadonlySignal<boolean>;
  /** How far a live race is held back. */
  delayMs?: ReadonlySignal<number>;
  /** A sentence, while a live room cannot be heard. */
  trouble?: ReadonlySignal<string>;
  speed?: number;
  isPaused?: Signal<boolean>;
  stop(): void;
}

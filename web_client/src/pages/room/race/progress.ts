// The race as it moves: the time, and how far everyone is.

import { computed, effect, signal } from "@preact/signals";
import { sidesOf } from "../../../parts/race/sides";
import { ghost } from "../ghost";
import { clock, liveShown, shown } from "../state";
import { withGhostRival } from "./ghost_rival";

const TICK_MS = 100;

const ticks = signal(0);
const isRunning = computed(() => ["countdown", "racing"].includes(shown.value?.room.phase ?? ""));

effect(() => {
  if (!isRunning.value) return;
  const timer = setInterval(() => ticks.value++, TICK_MS);
  return () => clearInterval(timer);
});

/** The server's time. A signal that is computed from it follows it for as long as a race runs. */
export function tickingNow() {
  void ticks.value;
  return clock.now();
}

/** The round on show as the cards have it: with a ghost, and each shared board as one racer. */
export const race = computed(() => {
  const model = liveShown.value;
  if (!model) throw new Error("There is no race before the room's first update");
  if (ghost.value) return withGhostRival(model, ghost.value, tickingNow());
  const hasSides = Object.values(model.racers).some((racer) => racer.team || racer.starts_at);
  return hasSides ? sidesOf(model, clock.now()) : model;
});

import { computed, effect, signal } from "@preact/signals";
import { clock, shown } from "../state";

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

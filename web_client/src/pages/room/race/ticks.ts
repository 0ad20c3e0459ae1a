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

/** The server's time, less any pauses. A signal that is computed from it follows it while a race runs. */
export function tickingNow() {
  void ticks.value;
  const room = shown.value?.room;
  return (room?.paused_at ?? clock.now()) - (room?.paused_ms ?? 0);
}

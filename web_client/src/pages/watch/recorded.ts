import { computed, signal } from "@preact/signals";
import type { Replay } from "wire";
import { assignLooks } from "../../parts/people/looks";
import { momentsOf } from "../../parts/replay/moments";
import { scheduleOf } from "./schedule";
import type { Showing } from "./showing";

const TICK_MS = 50;
/** A page that was frozen goes on from where it was. */
const LONGEST_TICK_MS = 1000;

/** Plays by itself, and waits while the page is out of view. */
export function recorded(replay: Replay): Showing {
  assignLooks(replay.runs.map(({ result }) => ({ id: result.player, look: result.look })));
  // The runs come in the order of the results, which would give the winner away.
  const runs = [...replay.runs].sort((a, b) => a.result.name.localeCompare(b.result.name));
  const [momentAt, { from, to, speed }] = [momentsOf({ ...replay, runs }), scheduleOf(replay)];
  const [ms, isPaused] = [signal(from), signal(false)];
  const isOver = computed(() => ms.value >= to);
  let last = performance.now();
  const timer = setInterval(() => {
    const passed = Math.min(performance.now() - last, LONGEST_TICK_MS);
    last = performance.now();
    if (!isPaused.value && !document.hidden) ms.value = Math.min(to, ms.value + passed * speed);
    if (isOver.value) clearInterval(timer);
  }, TICK_MS);
  return {
    race: computed(() => momentAt(isOver.value ? replay.length_ms : ms.value, true)),
    seconds: computed(() => Math.floor(ms.value / 1000)),
    isOver,
    speed,
    isPaused,
    stop: () => clearInterval(timer),
  };
}

import { computed, signal } from "@preact/signals";
import { connectToRoom } from "../../net/room_connection";
import type { Model } from "../../net/room_model";
import { assignLooks } from "../../parts/people/looks";
import { sidesOf } from "../../parts/race/sides";
import type { Showing } from "./showing";

const TICK_MS = 250;

/** One round, through a socket that is nobody's. It never goes on to the next, which may be private. */
export function live(code: string, round: number): Showing {
  const connection = connectToRoom(code, "boards");
  const [model, hasMovedOn, seconds] = [signal<Model | null>(null), signal(false), signal(0)];
  const isOver = computed(
    () => hasMovedOn.value || connection.ended.value !== null || model.value?.room.phase === "finished",
  );

  function tick() {
    const { starts_at: startsAt, delay_ms: delay = 0 } = model.value?.room ?? {};
    if (startsAt && !isOver.value)
      seconds.value = Math.max(0, Math.floor((connection.clock.now() - delay - startsAt) / 1000));
  }

  function stop() {
    clearInterval(timer);
    connection.close();
  }

  const timer = setInterval(tick, TICK_MS);
  connection.listen(() => {
    const latest = connection.model.value;
    if (latest?.room.round === round) {
      assignLooks(latest.room.people);
      model.value = latest;
      tick();
    } else if (latest) {
      hasMovedOn.value = true;
      stop();
    }
  });
  return {
    race: computed(() => model.value && sidesOf(model.value, connection.clock.now())),
    seconds,
    isOver,
    delayMs: computed(() => model.value?.room.delay_ms ?? 0),
    trouble: computed(() => (isOver.value ? "" : connection.outage.value)),
    stop,
  };
}

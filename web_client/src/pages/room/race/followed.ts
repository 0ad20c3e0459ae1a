import { computed, signal } from "@preact/signals";
import { isSolving } from "../../../net/room_model";
import { shown } from "../state";
import { boardToShow, finisherToShow } from "./follow";
import { race, tickingNow } from "./progress";

/** The viewer's own choice, for this round. */
export const chosen = signal<string | null>(null);
export function follow(player: string | null) {
  chosen.value = player;
}
computed(() => shown.value?.room.round).subscribe(() => follow(null));

const finisher = computed(() => shown.value && finisherToShow(shown.value.room, tickingNow()));
let current: string | null = null;

/** Whose board is shown large. */
export const followed = computed(() => {
  const now = race.value;
  current = isSolving(now) ? null : boardToShow(now, [chosen.value, now.you, finisher.value], current);
  return current;
});

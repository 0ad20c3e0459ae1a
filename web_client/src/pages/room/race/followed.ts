import { computed } from "@preact/signals";
import { isSolving } from "../../../net/room_model";
import { shown } from "../state";
import { chosen } from "./chosen";
import { boardToShow, finisherToShow } from "./follow";
import { race } from "./progress";
import { tickingNow } from "./ticks";

const finisher = computed(() => shown.value && finisherToShow(shown.value.room, tickingNow()));
let current: string | null = null;

/** Whose board is shown large. */
export const followed = computed(() => {
  const now = race.value;
  current = isSolving(now) ? null : boardToShow(now, [chosen.value, now.you, finisher.value], current);
  return current;
});

import { computed } from "@preact/signals";
import { later } from "../chunks";
import { challengeId, latest } from "../state";
import { seat } from "./seat";

/** As soon as there is a board of one's own, or someone else's progress to show. */
export const isLaterDue = computed(() => {
  const { racers = {}, you } = latest.value ?? {};
  return Boolean(seat.value || challengeId.value) || Object.keys(racers).some((player) => player !== you);
});

export const laterIfDue = computed(() => (isLaterDue.value ? later.value : undefined));

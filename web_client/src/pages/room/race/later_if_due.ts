import { computed } from "@preact/signals";
import { later } from "../chunks";
import { ghost } from "../ghost";
import { latest } from "../state";
import { seat } from "./seat";

/** As soon as there is a board of one's own, or someone else's progress to show. */
export const isLaterDue = computed(() => {
  const { racers = {}, you } = latest.value ?? {};
  return Boolean(seat.value || ghost.value) || Object.keys(racers).some((player) => player !== you);
});

export const laterIfDue = computed(() => (isLaterDue.value ? later.value : undefined));

import { computed } from "@preact/signals";
import { prefs } from "../../../lib/storage";
import { hasOutcome } from "../../../net/room_model";
import { shown } from "../state";

/** Whether the viewer wants no rivals and no clock. It lasts until their own race is over. */
export const isQuiet = computed(() => {
  const model = shown.value;
  return Boolean(prefs.load().quiet && model?.racers[model.you ?? ""] && !hasOutcome(model));
});

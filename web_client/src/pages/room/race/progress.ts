// The race as it moves: how far everyone is.

import { computed } from "@preact/signals";
import { sidesOf } from "../../../parts/race/sides";
import { withField } from "../challenge/field";
import { field } from "../challenge/state";
import { clock, liveShown } from "../state";
import { tickingNow } from "./ticks";

/** The round on show as the cards have it: with those who went before, and each shared board as one racer. */
export const race = computed(() => {
  const model = liveShown.value;
  if (!model) throw new Error("There is no race before the room's first update");
  if (field.value.length) return withField(model, field.value, tickingNow());
  const hasSides = Object.values(model.racers).some((racer) => racer.team || racer.starts_at);
  return hasSides ? sidesOf(model, clock.now()) : model;
});

// The race as it moves: how far everyone is.

import { computed } from "@preact/signals";
import { sidesOf } from "../../../parts/race/sides";
import { ghost } from "../ghost";
import { clock, liveShown } from "../state";
import { withGhostRival } from "./ghost_rival";
import { tickingNow } from "./ticks";

/** The round on show as the cards have it: with a ghost, and each shared board as one racer. */
export const race = computed(() => {
  const model = liveShown.value;
  if (!model) throw new Error("There is no race before the room's first update");
  if (ghost.value) return withGhostRival(model, ghost.value, tickingNow());
  const hasSides = Object.values(model.racers).some((racer) => racer.team || racer.starts_at);
  return hasSides ? sidesOf(model, clock.now()) : model;
});

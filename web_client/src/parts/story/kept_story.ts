// Keeps what a tab has told of a race, so that a reload loses none of it.

import { untracked } from "@preact/signals";
import { stored } from "../../lib/storage";
import type { StoryKeeper, Told } from "./race_story";

/** A tournament's stage goes from heat to heat. */
const RACES_KEPT = 8;

const kept = stored("sessionStorage", "stories", { races: [] as Told[] });
const races = () => untracked(() => kept.load().races);

export const inThisTab: StoryKeeper = {
  recall: (race) => races().find((told) => told.race === race),
  keep(told) {
    kept.save({ races: [...races().filter(({ race }) => race !== told.race), told].slice(-RACES_KEPT) });
  },
};

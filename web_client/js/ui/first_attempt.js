// A chart of the collection has one timed attempt, and the player learns its terms before the clock starts.

/** @import {ChartProgress} from "wire" */
import { byId } from "../lib/dom.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { confirmed } from "./dialogs.js";
import { guardAgainstStrayTaps } from "./tap_guard.js";

export const FIRST_ATTEMPT_TERMS =
  "A new chart's clock starts when you open it and never stops, even if you leave. A hint forfeits its record for good.";

const told = stored("localStorage", "told", { firstAttempt: false });

/** @param {ChartProgress} progress */
export function isNew({ seen, started }) {
  return !seen && !started;
}

/** @param {string} id */
export async function isNewChart(id) {
  return isNew((await api("/collection")).charts[id]);
}

/**
 * For a button that has no room for the terms beside it. It asks until the player has agreed once.
 * @param {string} id
 */
export async function agreesToBegin(id) {
  if (told.load().firstAttempt || !(await isNewChart(id))) return true;
  guardAgainstStrayTaps(byId("confirm-yes"));
  const agreed = await confirmed("Start the clock?", FIRST_ATTEMPT_TERMS, "Start");
  told.save({ firstAttempt: agreed });
  return agreed;
}

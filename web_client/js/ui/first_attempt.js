// A chart of the collection has one timed attempt, and the player learns its terms before the clock starts.

/** @import {ChartProgress} from "wire" */
import { byId } from "../lib/dom.js";
import { stored } from "../lib/storage.js";
import { api } from "../net/api.js";
import { askForCatalogue } from "./catalogue.js";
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
 * A teaching chart gives its lesson, until it has been solved. Any other gives the terms until the player has
 * agreed to them once.
 * @param {string} id
 * @param {boolean} [termsShown] Whether they are beside the button that was pressed.
 */
export async function agreesToBegin(id, termsShown) {
  const { charts } = await askForCatalogue();
  const chart = charts.find((chart) => chart.id === id);
  if (!chart?.teaches && (termsShown || told.load().firstAttempt)) return true;
  /** @type {ChartProgress} */
  const progress = (await api("/collection")).charts[id];
  // The clock of a chart that is begun is running already.
  if (chart?.teaches && !progress.solved && !progress.started) {
    const briefing = await import("./briefing.js").catch(console.error);
    if (briefing) return briefing.brief(chart, isNew(progress) ? FIRST_ATTEMPT_TERMS : "");
  }
  if (termsShown || told.load().firstAttempt || !isNew(progress)) return true;
  guardAgainstStrayTaps(byId("confirm-yes"));
  const agreed = await confirmed("Start the clock?", FIRST_ATTEMPT_TERMS, "Start");
  told.save({ firstAttempt: agreed });
  return agreed;
}

// A chart of the collection has one timed attempt, and the player learns its terms before the clock starts.

import type { ChartProgress, CollectionProgress, NewSolo } from "wire";
import { lazy } from "../../lib/lazy";
import { t } from "../../lib/messages";
import { stored } from "../../lib/storage";
import { api } from "../../net/api";
import { readCatalogue } from "../../net/catalogue";
import { goOnce, newRoom } from "../../net/navigate";
import { confirmed } from "../dialog/dialog";

export const FIRST_ATTEMPT_TERMS = t(
  "A new chart's clock starts when you open it and never stops, even if you leave. A hint forfeits its record for good.",
);

const told = stored("localStorage", "told", { firstAttempt: false });
const briefing = lazy(() => import("./briefing"));

export function isNew({ seen, started }: ChartProgress) {
  return !seen && !started;
}

/** @param termsShown Whether those of a first attempt are beside the button that was pressed. */
export function enterSolo(chart: NewSolo["chart"], { termsShown = false } = {}) {
  return goOnce(async () => {
    if (chart?.source === "collection" && !(await agreesToBegin(chart.id, termsShown))) return false;
    return newRoom("/solo", { chart });
  });
}

/**
 * A teaching chart gives its lesson, until it has been solved. Any other gives the terms until the player has
 * agreed to them once.
 */
async function agreesToBegin(id: string, termsShown: boolean) {
  const chart = (await readCatalogue()).charts.find((chart) => chart.id === id);
  const knowsTerms = termsShown || told.load().firstAttempt;
  // The server says what is wrong with a chart that it does not have.
  if (!chart || (!chart.teaches && knowsTerms)) return true;
  const progress = (await api<CollectionProgress>("/collection")).charts[id];
  // The clock of a chart that is begun is running already.
  if (chart.teaches && !progress.solved && !progress.started) {
    const brief = (await briefing.prefetch())?.brief;
    if (brief) return brief(chart, isNew(progress) ? FIRST_ATTEMPT_TERMS : "");
  }
  if (knowsTerms || !isNew(progress)) return true;
  const agreed = await confirmed(t("Start the clock?"), FIRST_ATTEMPT_TERMS, t("Start"), t("Cancel"), {
    guarded: true,
  });
  told.save({ firstAttempt: agreed });
  return agreed;
}

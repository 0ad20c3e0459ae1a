import type { LinkInfo } from "wire";
import { sentences, t } from "../../lib/messages";
import { caveatText } from "../../parts/chart/billing";
import { begunAsPractice, practiceReason } from "../../parts/results/practice";

const STAKES: Record<string, string | undefined> = {
  daily: t("This is also today's daily."),
  variety: t("This is also today's variety daily."),
  collection: t("This is also a chart of the collection."),
};

/** What pressing the button would begin or resume. */
export function termsText({ attempt: { practice, why_practice: why }, resumes, yours, table }: LinkInfo) {
  if (practice && resumes) return begunAsPractice(why);
  if (resumes) return t("You have begun this chart, and its clock is running.");
  if (table.you) return t("Only a first attempt counts, so playing again is practice.");
  if (practice && yours) return t("For you it is practice, and enters no time, because you made the link.");
  if (practice) return sentences(t("For you it is practice, and enters no time."), practiceReason(why));
  return t(
    "You have one timed attempt, which enters this table. The chart appears when you start, and the clock never stops, even if you leave. A hint makes it practice.",
  );
}

export function warningsText({ chart, stake }: LinkInfo) {
  const other = STAKES[stake ?? ""];
  return sentences(
    caveatText(chart),
    other,
    other && t("Playing it here makes your attempt there practice."),
  );
}

import type { DailySummary } from "wire";
import { sentences, t } from "../../lib/messages";
import { begunAsPractice, practiceReason } from "../../parts/results/practice";

/** What pressing the button would begin or resume. */
export function termsText({ date, today, solved, resumes, practice, why_practice: why }: DailySummary) {
  if (practice && resumes) return begunAsPractice(why);
  if (solved) return t("You have solved this chart, so playing it again is practice.");
  if (practice) return sentences(t("This is practice, and not timed."), practiceReason(why));
  if (resumes)
    return sentences(
      t("You have begun this chart, and its clock is running."),
      date !== today && t("It still counts for this day."),
    );
  return t(
    "You have one timed attempt. The chart appears when you start, and the clock never stops, even if you leave. A hint makes it practice.",
  );
}

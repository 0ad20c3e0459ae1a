/** @import {DailySummary} from "wire" */
import { practiceReason } from "../../ui/practice.js";

/**
 * What pressing the button would begin or resume.
 * @param {DailySummary} daily
 */
export function termsText({ date, today, solved, resumes, practice, why_practice: why }) {
  if (practice && resumes)
    return `The attempt that you have begun is practice, because ${practiceReason(why)}.`;
  if (solved) return "You have solved this chart, so playing it again is practice.";
  if (practice) return `This is practice, and not timed, because ${practiceReason(why)}.`;
  if (resumes)
    return `You have begun this chart, and its clock is running.${date === today ? "" : " It still counts for this day."}`;
  return "You have one timed attempt. The chart appears when you start, and the clock never stops, even if you leave. A hint makes it practice.";
}

/** @import {LinkInfo} from "wire" */
import { caveatText } from "../../ui/billing.js";
import { practiceReason } from "../../ui/practice.js";

const STAKES = new Map([
  ["daily", "today's daily"],
  ["variety", "today's variety daily"],
  ["collection", "a chart of the collection"],
]);

/**
 * What pressing the button would begin or resume.
 * @param {LinkInfo} link
 */
export function termsText({ attempt: { practice, why_practice: why }, resumes, yours, table }) {
  if (practice && resumes)
    return `The attempt that you have begun is practice, because ${practiceReason(why)}.`;
  if (resumes) return "You have begun this chart, and its clock is running.";
  if (table.you) return "Only a first attempt counts, so playing again is practice.";
  if (practice)
    return `For you it is practice, and enters no time, because ${yours ? "you made the link" : practiceReason(why)}.`;
  return "You have one timed attempt, which enters this table. The chart appears when you start, and the clock never stops, even if you leave. A hint makes it practice.";
}

/** @param {LinkInfo} link */
export function warningsText({ chart, stake }) {
  const other = STAKES.get(stake ?? "");
  const cost = other && `This is also ${other}. Playing it here makes your attempt there practice.`;
  return [caveatText(chart), cost].filter(Boolean).join(" ");
}

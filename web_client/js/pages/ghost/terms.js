/** @import {Catalogue, GhostInfo} from "wire" */
import { dateText } from "../../lib/dates.js";
import { FIRST_ATTEMPT_TERMS } from "../../ui/first_attempt.js";
import { practiceReason } from "../../ui/practice.js";

/**
 * Whether racing this ghost counts, and as what.
 * @param {GhostInfo} ghost
 * @param {Catalogue} catalogue
 */
export function termsText({ attempt: { kind, key, practice, why_practice: why }, resumes }, { charts }) {
  const begun = "You have begun it already, and its clock has been running since then.";
  if (practice)
    return `Your run is practice, and sets no record, because ${practiceReason(why)}.${resumes ? ` ${begun}` : ""}`;
  const day = (kind === "daily" || kind === "variety") && dateText(key ?? "");
  const counts = {
    daily: `counts as your attempt at the daily of ${day}`,
    variety: `counts as your attempt at the variety daily of ${day}`,
    link: "counts as your attempt at a shared chart, and enters the table of times at its link",
    collection: `counts as your attempt at ${charts.find(({ id }) => id === key)?.title}, in the collection`,
  }[/** @type {string} */ (kind)];
  const clock =
    kind === "collection"
      ? FIRST_ATTEMPT_TERMS
      : "The clock never stops, even if you leave. A hint makes it practice.";
  return `Your run ${counts ?? "is timed, and goes into your history"}. ${resumes ? begun : clock}`;
}

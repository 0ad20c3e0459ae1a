import type { GhostInfo, Solo } from "wire";
import { dateText } from "../../lib/dates";
import { sentences, t } from "../../lib/messages";
import { practiceReason } from "../../parts/results/practice";
import { FIRST_ATTEMPT_TERMS } from "../../parts/rules/first_attempt";

/**
 * Whether racing this ghost counts, and as what.
 * @param title The chart's, if it is in the collection.
 */
export function termsText({ attempt, resumes }: GhostInfo, title: string | null | undefined) {
  const begun = resumes && t("You have begun it already, and its clock has been running since then.");
  if (attempt.practice)
    return sentences(
      t("Your run is practice, and sets no record."),
      practiceReason(attempt.why_practice),
      begun,
    );
  const clock =
    attempt.kind === "collection"
      ? FIRST_ATTEMPT_TERMS
      : t("The clock never stops, even if you leave. A hint makes it practice.");
  return sentences(countsAs(attempt, title), begun || clock);
}

function countsAs({ kind, key }: Solo, title: string | null | undefined) {
  switch (kind) {
    case "daily":
      return t("Your run counts as your attempt at the daily of {day}.", { day: dateText(key ?? "") });
    case "variety":
      return t("Your run counts as your attempt at the variety daily of {day}.", {
        day: dateText(key ?? ""),
      });
    case "link":
      return t(
        "Your run counts as your attempt at a shared chart, and enters the table of times at its link.",
      );
    case "collection":
      return title
        ? t("Your run counts as your attempt at {title}, in the collection.", { title })
        : t("Your run counts as your attempt at a chart of the collection.");
    default:
      return t("Your run is timed, and goes into your history.");
  }
}

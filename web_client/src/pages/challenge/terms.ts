import type { ChallengeInfo, Solo } from "wire";
import { dateText } from "../../lib/dates";
import { sentences, t } from "../../lib/messages";
import { caveatText } from "../../parts/chart/billing";
import { begunAsPractice, practiceReason } from "../../parts/results/practice";
import { FIRST_ATTEMPT_TERMS } from "../../parts/rules/first_attempt";

const STAKES: Record<string, string | undefined> = {
  daily: t("This is today's daily, or nearly that chart."),
  variety: t("This is today's variety daily, or nearly that chart."),
  collection: t("This is a chart of the collection, or nearly one."),
};

/**
 * What pressing the button would begin or resume.
 * @param title The chart's, if it is in the collection.
 */
export function termsText(challenge: ChallengeInfo, title: string | null | undefined) {
  const { attempt, resumes, gate, table, published } = challenge;
  if (attempt.practice) return resumes ? begunAsPractice(attempt.why_practice) : whyPractice(challenge);
  if (resumes && published && published.attempt_revision !== published.revision)
    return t(
      "You have begun revision {revision}, and its clock is running. Finish it or give it up, and then you can practise this one.",
      { revision: published.attempt_revision },
    );
  if (resumes) return t("You have begun this chart, and its clock is running.");
  const clock = t("The chart appears when you start, and the clock never stops, even if you leave.");
  return sentences(
    countsAs(attempt, title),
    table.solvers > 0 && t("Those who went before race beside you."),
    attempt.kind === "collection"
      ? FIRST_ATTEMPT_TERMS
      : sentences(clock, gate ? t("There are no hints.") : t("A hint makes it practice.")),
  );
}

function whyPractice({ attempt, gate, yours, table, published }: ChallengeInfo) {
  if (table.you) return t("Only a first attempt counts, so playing again is practice.");
  if (yours) return t("For you it is practice, and enters no time, because you made the challenge.");
  if (published && published.revisions.length > 1)
    return t("For you it is practice, and enters no time, because you have met a revision of this chart.");
  if (gate && !gate.is_open) return t("This chart has closed, so playing it is practice.");
  return sentences(t("For you it is practice, and enters no time."), practiceReason(attempt.why_practice));
}

function countsAs({ kind, key }: Solo, title: string | null | undefined) {
  switch (kind) {
    case "daily":
      return t("Your run counts as your attempt at the daily of {day}.", { day: dateText(key ?? "") });
    case "variety":
      return t("Your run counts as your attempt at the variety daily of {day}.", {
        day: dateText(key ?? ""),
      });
    case "collection":
      return title
        ? t("Your run counts as your attempt at {title}, in the collection.", { title })
        : t("Your run counts as your attempt at a chart of the collection.");
    default:
      return t("You have one timed attempt, which enters this table.");
  }
}

export function warningsText({ chart, stake, published }: ChallengeInfo) {
  const isCorrected = published && published.revisions.length > 1;
  const other =
    stake &&
    (isCorrected
      ? t("You can be timed elsewhere on a revision of this chart, or on nearly that chart.")
      : (STAKES[stake] ?? t("You are being timed elsewhere on this chart, or on nearly this chart.")));
  return sentences(
    caveatText(chart),
    other,
    other && t("Playing it here can make your attempt there practice."),
  );
}

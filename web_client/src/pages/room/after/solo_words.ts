// A solo game in words.

import type { Solo } from "wire";
import { dateText } from "../../../lib/dates";
import { exactTime } from "../../../lib/format";
import { sentences, t } from "../../../lib/messages";
import { practiceReason } from "../../../parts/results/practice";

export function isDaily({ kind }: Solo) {
  return kind === "daily" || kind === "variety";
}

export function soloTitle({ kind, key }: Solo) {
  if (kind === "daily") return t("The daily of {day}", { day: dateText(key ?? "") });
  if (kind === "variety") return t("The variety daily of {day}", { day: dateText(key ?? "") });
  return {
    collection: t("A built-in chart"),
    endless: t("Endless"),
    ghost: t("A challenge"),
    own: t("Your own chart"),
    link: t("A challenge"),
    unfinished: t("Your board from the race"),
  }[kind];
}

/** Nothing for a timed game, whose clock is in the bar. Practice has a clock only at a challenge. */
export function runningText({ kind, practice, why_practice: why }: Solo, hasClock = false) {
  if (!practice) return "";
  if (kind === "unfinished") return t("Take your time. This is practice, and changes no result.");
  return sentences(
    hasClock ? t("Practice, which sets no record.") : t("Practice, and not timed."),
    practiceReason(why),
  );
}

export function endingText(solo: Solo, ms: number | null, counts: boolean, hasClock = false) {
  if (ms === null) return t("You gave up.");
  if (solo.kind === "unfinished") return t("Solved! The race's result stays as it was.");
  const time = exactTime(ms);
  if (!solo.practice)
    return sentences(
      t("Solved in {time}.", { time }),
      solo.kind === "collection" && counts && t("That is your record."),
    );
  return sentences(
    hasClock ? t("Solved in {time}, as practice.", { time }) : t("Solved, as practice."),
    practiceReason(solo.why_practice),
    isDaily(solo) && t("It has no rank, and leaves your streak as it was."),
  );
}

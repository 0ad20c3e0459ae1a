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
    ghost: t("Against a ghost"),
    own: t("Your own chart"),
    link: t("A shared chart"),
    unfinished: t("Your board from the race"),
  }[kind];
}

/** Nothing for a timed game, whose clock is in the bar. */
export function runningText({ kind, practice, ghost, why_practice: why }: Solo) {
  if (!practice) return "";
  if (kind === "unfinished") return t("Take your time. This is practice, and changes no result.");
  return sentences(
    ghost ? t("Practice, which sets no record.") : t("Practice, and not timed."),
    practiceReason(why),
  );
}

export function endingText(solo: Solo, ms: number | null, counts: boolean) {
  if (ms === null) return t("You gave up.");
  if (solo.kind === "unfinished") return t("Solved! The race's result stays as it was.");
  const time = exactTime(ms);
  if (!solo.practice)
    return sentences(
      t("Solved in {time}.", { time }),
      solo.kind === "collection" && counts && t("That is your record."),
    );
  return sentences(
    solo.ghost ? t("Solved in {time}, as practice.", { time }) : t("Solved, as practice."),
    practiceReason(solo.why_practice),
    isDaily(solo) && t("It has no rank, and leaves your streak as it was."),
  );
}

export function duelText(time: number | null, ghostTime: number) {
  if (time === null) return t("The ghost won.");
  if (time === ghostTime) return t("You tied with the ghost.");
  const gap = exactTime(Math.abs(time - ghostTime));
  return time < ghostTime
    ? t("You beat the ghost by {gap}.", { gap })
    : t("The ghost won by {gap}.", { gap });
}

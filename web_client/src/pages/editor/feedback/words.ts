// The sentences about a check and a suggestion.

import type { Feedback, Stake, Suggestion } from "wire";
import { t } from "../../../lib/messages";
import type { Refusal } from "../../../net/api";
import { difficultyText } from "../../../parts/chart/billing";
import type { Checked } from "./check";

/** Empty while the check is under way. */
export function verdictText({ feedback, refusal }: Checked, openCells: number, clues: number) {
  if (!feedback) return refusal ? uncheckedText(refusal) : "";
  const { answers, grade, open, conflict = [], cut_short = [] } = feedback;
  if (answers === null) return t("The answers could not be counted in time.");
  if (answers === 2)
    return open === null
      ? t("Several answers. At least {cells, plural, one {# cell differs} other {# cells differ}}.", {
          cells: openCells,
        })
      : t("Several answers. {cells, plural, one {# cell differs} other {# cells differ}}.", {
          cells: openCells,
        });
  if (answers === 1) {
    if (grade) return t("One answer. The grade is {grade}.", { grade: difficultyText(grade) });
    return cut_short.includes("grade")
      ? t("One answer. It could not be graded in time.")
      : t("One answer, but it takes trial and error.");
  }
  if (feedback.lacks_clues) return t("No answer yet. It needs more clues, since an empty place is one too.");
  if (!conflict.length)
    return clues
      ? t("No answer, and taking clues away would not help.")
      : t("No answer on the board as it stands.");
  if (cut_short.includes("conflict")) return t("No answer. The clues cannot all hold.");
  return t("No answer. {clues, plural, one {One clue cannot hold} other {# clues conflict}}.", {
    clues: conflict.length,
  });
}

function uncheckedText({ code, message }: Refusal) {
  if (code === "at-stake") return t("Not checked, since that would count as a hint.");
  // The check is tried again unasked.
  return code === "unavailable"
    ? t("The server is busy or cannot be reached. You can go on drawing.")
    : message;
}

export function needlessText({ needless = [], cut_short = [] }: Feedback) {
  const clues = needless.length;
  if (cut_short.includes("needless")) return t("There was no time to see whether every clue is needed.");
  if (!clues) return t("Every clue is needed.");
  return t(
    "{clues, plural, one {One clue could go, and the answer would still be the only one.} other {Any one of # clues could go, and the answer would still be the only one.}}",
    { clues },
  );
}

export function stakeText({ kind, under_way }: Stake) {
  if (under_way)
    return t(
      "You are solving this chart, or one very like it, against the clock. A check counts as a hint, so your time would not count.",
    );
  return kind === "daily"
    ? t(
        "This is a daily, or very like one, and you have not played it. After a check, you could play it only as practice.",
      )
    : t(
        "You have one timed attempt at this chart, or at one very like it. After a check, you could play it only as practice.",
      );
}

export function suggestionText(
  { grade: reached, clues = [], walls = [], pruned, cut_short }: Suggestion,
  wanted: string,
) {
  if (!reached)
    return [
      cut_short
        ? t("No way to finish it was found in time. Try again, or draw more of it.")
        : t("No way to finish it was found that keeps all that you have drawn."),
    ];
  const [grade, asked] = [difficultyText(reached), difficultyText(wanted)];
  const missed = reached !== wanted && t("No way was found to make it {asked}.", { asked });
  if (!clues.length && !walls.length)
    return [missed, t("As it stands, it has one answer and is {grade}.", { grade })];
  return [
    missed,
    addedText(clues.length, walls.length, grade),
    pruned === false && t("The time ran out, so some of that may not be needed."),
  ];
}

function addedText(clues: number, walls: number, grade: string) {
  if (!walls)
    return t(
      "With {clues, plural, one {# more clue} other {# more clues}}, it has one answer and is {grade}.",
      { clues, grade },
    );
  if (!clues)
    return t(
      "With {walls, plural, one {# more wall} other {# more walls}}, it has one answer and is {grade}.",
      { walls, grade },
    );
  return t(
    "With {clues, plural, one {# more clue} other {# more clues}} and {walls, plural, one {# more wall} other {# more walls}}, it has one answer and is {grade}.",
    { clues, walls, grade },
  );
}

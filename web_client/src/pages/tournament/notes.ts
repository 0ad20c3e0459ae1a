// What is said under the standings. It tells only of the kinds of round that have been played.

import type { TournamentPage } from "wire";
import { sentences, t } from "../../lib/messages";

export function hasReplays({ window, phase }: TournamentPage) {
  return !window || phase === "finished";
}

export function tableNotes(page: TournamentPage) {
  return sentences(
    page.undecided > 0 && t("A solve that is held, or being checked, scores nothing until it is accepted."),
    page.standings.some(({ cells }) => cells.some((cell) => cell?.self_accepted)) &&
      t("A self-accepted solve was held, and its player accepted it as the only host."),
    orderText(page),
    hasReplays(page) ? t("A time leads to its replay.") : t("The replays open when the contest is over."),
  );
}

function orderText(page: TournamentPage) {
  if (page.window) return t("Between equal points, the earlier last solve on the player's own clock wins.");
  return played(page).some(({ cut, knockout }) => cut || knockout)
    ? t("Whoever got further ranks higher. Then points count, then time.")
    : t("More points rank higher. Between equal points, less time wins.");
}

export function scoringText(page: TournamentPage) {
  const scored = played(page).filter(({ knockout }) => !knockout);
  return sentences(
    scored.some(({ weight }) => weight) &&
      t(
        "A solve earns a point, and one more for each racer it beat. An unsolved or missed round adds its time limit to the time.",
      ),
    scored.some(({ weight }) => weight > 1) && t("A round's points are multiplied by its weight."),
    scored.some(({ weight }) => !weight) && t("A round with a weight of 0 adds no points or time."),
    played(page).some(({ knockout }) => knockout) &&
      t("A knockout match adds no points or time. A missed match does not count as getting further."),
    t("Whoever never raced comes last."),
  );
}

function played({ rounds }: TournamentPage) {
  return rounds.filter(({ state }) => state === "ended" || state === "racing");
}

// A round's and a series' results in words.

import type { FinishedRound, Result, Series } from "wire";
import { isolated } from "../../lib/format";
import { sentences, t } from "../../lib/messages";

/** For a room: `{ ...room, teams: room.options.teams }`. */
export type Round = Pick<FinishedRound, "results" | "team_results" | "teams">;

export function pointsText(points: number) {
  return t("{points, plural, one {# point} other {# points}}", { points });
}

export function teamName(team: number) {
  return t("Team {team}", { team });
}

export function seriesTitle({ played, rounds, scores, teams = [] }: Series) {
  if (played < rounds) return t("Series: {played} of {rounds} rounds played", { played, rounds });
  const sides = teams.length > 1 ? teams.map((each) => ({ ...each, name: teamName(each.team) })) : scores;
  const winners = sides.filter(({ place, points }) => place === 1 && points);
  return winners.length === 1
    ? t("{name} wins the series", { name: isolated(winners[0].name) })
    : t("The series is drawn");
}

/** What is needed to read a round's times. */
export function roundNotes({ results, team_results: teams = [], teams: mode }: Round, isOver: boolean) {
  return sentences(
    mode !== "shared" &&
      teams.length > 1 &&
      t("A team's points are the percentage of duels with other teams' boards that its boards won."),
    results.some((result) => result.head_start_s) && t("All times count from the first start."),
    isOver &&
      mayBePlayedOut(results) &&
      t(
        "Nobody waits for a computer. One that outlasts every person gets the time at which it would have finished, if that is within the limit.",
      ),
  );
}

/** Whether some computer's time may be later than the race's end. */
function mayBePlayedOut(results: Result[]) {
  const last = Math.max(0, ...results.map((result) => (result.bot ? 0 : (result.time_ms ?? 0))));
  return results.some((result) => result.bot && (result.time_ms ?? 0) > last);
}

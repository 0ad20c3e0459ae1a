// What is shown of a room while no race is running.

import type { Result, RoomView, Series, TeamResult } from "wire";
import { exactTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { teamText } from "../../parts/race/teams";
import { teamName } from "../../parts/results/round_words";
import {
  podiumSlide,
  pointsRow,
  type Row,
  racerRow,
  racersText,
  type Slide,
  standingsSlide,
  tieNote,
} from "./scene";

/**
 * On shared boards, the teams are the racers.
 * @param raced The room as it was in that round, if that was seen.
 */
export function resultsOf(room: RoomView, raced: RoomView) {
  const results = room.phase === "lobby" ? room.last_results : room.results;
  const isShared = raced.phase !== "lobby" && raced.options.teams === "shared";
  const racers = results.map((result) => ({
    ...result,
    ...(isShared && result.team ? sideOf(result.team) : { id: result.player }),
    time: result.time_ms,
  }));
  // What is left of a computer's plan is played out at the end, which is no finish to cheer.
  const cheered = racers.filter(({ bot }) => !bot || raced.phase === "racing");
  return {
    rows: isShared ? [] : racers.map((racer) => racerRow(racer)),
    teams: (raced.team_results ?? []).map((team) => teamRow(team, results, isShared)),
    finishers: cheered.flatMap(({ id, name, place, time }) =>
      time === null ? [] : { id, name, place, time },
    ),
  };
}

export function lobbySlide({ people }: RoomView, url: string): Slide {
  const racers = people.filter(({ racing }) => racing);
  const ready = racers.filter((person) => person.ready).length;
  return {
    name: "invite",
    title: racers.length ? racersText(racers.length) : t("Nobody is here yet"),
    note: ready ? t("{ready} ready", { ready }) : "",
    invite: Boolean(url),
    rows: racers.map(({ id, name, team, online, ready }) => ({
      id,
      name,
      note: [team && teamName(team), ready && "✓"].filter(Boolean).join(" "),
      faint: !online,
    })),
  };
}

export function seriesSlide(series: Series, before: Series | null): Slide {
  const { played, rounds } = series;
  const rows = seriesRows(series);
  if (played === rounds) return { ...podiumSlide("series", t("Final standings"), rows), note: tieNote(rows) };
  const isLast = before && before.played > 0 && before.played === played - 1;
  const title = t("Standings after {played} of {rounds} rounds", { played, rounds });
  return standingsSlide(title, rows, isLast ? seriesRows(before) : []);
}

function seriesRows({ scores, teams = [] }: Series) {
  return teams.length > 1
    ? teams.map((score) => pointsRow({ ...score, ...sideOf(score.team) }))
    : scores.map((score) => pointsRow({ ...score, id: score.player }));
}

function teamRow(
  { team, place, points, time_ms: time }: TeamResult,
  results: Result[],
  isShared: boolean,
): Row {
  const names = results.filter((result) => result.team === team).map(({ name }) => name);
  const side = { ...sideOf(team), ...(names.length <= 3 && { name: teamText(team, names) }), place };
  if (!isShared) return pointsRow({ ...side, points });
  return time == null
    ? { ...side, place: null, value: t("Not solved"), faint: true }
    : { ...side, value: exactTime(time), won: true };
}

function sideOf(team: number) {
  return { id: `team-${team}`, name: teamName(team) };
}

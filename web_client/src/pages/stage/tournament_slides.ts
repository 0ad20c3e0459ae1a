// What is shown of a tournament while no round is running.

import type { Standing, TournamentPage, TournamentRound } from "wire";
import { exactTime, isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { REVIEW_LABELS } from "../../parts/ranking/review";
import { disqualifiedText, podiumOf } from "../../parts/tournament/standings";
import { playersText } from "../../parts/tournament/words";
import type { Row, Slide } from "./scene";
import { podiumSlide, pointsRow, standingsSlide, tieNote } from "./scene";

/** The most in one column of a bracket that can be read across a hall. */
export const MOST_MATCHES = 8;

/**
 * In the order in which they are shown.
 * @param isOpen Whether a newcomer could still play.
 */
export function slidesBetweenRounds(
  page: TournamentPage,
  latest: TournamentRound | undefined,
  isOpen: boolean,
): Slide[] {
  const players = standingRows(page, latest);
  const teams = page.team_standings.map((team) => pointsRow({ ...team, id: `team-${team.team}` }));
  const hasScores = page.standings.some(({ points }) => points > 0);
  const results = resultRows(page, latest);
  const result = latest && results.length ? [podiumSlide("result", resultTitle(latest), results)] : [];
  const knockout = knockoutSlides(page);

  if (page.phase === "finished") {
    const rows = teams.length ? teams : players;
    const ties = teams.length ? "" : tieNote(rows);
    const order = disqualifiedText(page)
      ? t("After a disqualification")
      : knockout.length
        ? t("The knockout counts first")
        : ties;
    const [title, note] = page.undecided
      ? [t("Standings so far"), t("A verdict is to come")]
      : [t("Final standings"), order];
    const final = { name: "final", title, note, rows, podium: podiumOf(page) };
    const others = teams.length ? [{ name: "standings", title: t("The players"), rows: players }] : [];
    return [final, ...knockout, ...others, ...(knockout.length ? [] : result)];
  }
  if (knockout.length) return [...knockout, ...(latest?.knockout ? matchSlides(page, latest) : [])];
  const moved = latest && latest.weight > 0 && results.length ? earlierRows(page, latest) : [];
  const tables = [
    standingsSlide(page.window ? t("Standings so far") : t("Standings"), players, moved),
    ...(teams.length ? [podiumSlide("teams", t("The teams"), teams)] : []),
  ];
  const slides = [...result, ...(hasScores ? tables : [])];
  return isOpen || !slides.length ? [...slides, entrantsSlide(page, isOpen)] : slides;
}

export function resultRows(
  page: TournamentPage,
  round: TournamentRound | undefined,
): (Row & { time: number | null })[] {
  if (round?.state !== "ended") return [];
  const rows = page.standings.flatMap(({ player: id, name, cells }) => {
    const { status, place = null, time_ms: time = null, points } = cells[round.number - 1] ?? {};
    if (!status || status === "absent" || status === "supplier" || status === "bye") return [];
    const value =
      status === "solved" ? exactTime(time ?? 0) : { ...REVIEW_LABELS, unfinished: t("Not solved") }[status];
    return {
      id,
      name,
      place,
      time,
      value,
      note: points ? `+${points}` : "",
      won: time !== null,
      faint: time === null,
    };
  });
  return rows.sort((a, b) => (a.place ?? rows.length + 1) - (b.place ?? rows.length + 1));
}

function resultTitle({ name }: TournamentRound) {
  return t("{round}: result", { round: isolated(name) });
}

function entrantsSlide({ entrants, teams }: TournamentPage, invite: boolean): Slide {
  const rows = entrants
    .filter(({ presence }) => presence === "in")
    .map(({ player: id, name, team }) => ({ id, name, note: team ? teams[team - 1] : "" }));
  return {
    name: "invite",
    title: rows.length ? playersText(rows.length) : t("Nobody has entered yet"),
    invite,
    rows,
  };
}

function standingRows(
  { standings, entrants, phase, bracket }: TournamentPage,
  latest: TournamentRound | undefined,
): Row[] {
  const out = new Set(
    entrants.filter((one) => one.is_out && phase !== "finished").map(({ player }) => player),
  );
  return standings.map((row) => {
    const gain = phase === "finished" ? 0 : gainIn(row, latest);
    const note = out.has(row.player) ? t("Out") : gain ? `+${gain}` : "";
    // A knockout earns a place without points.
    const medal = phase === "finished" && bracket.length > 0 && { won: true };
    return { ...pointsRow({ ...row, id: row.player }), ...medal, note, faint: out.has(row.player) };
  });
}

function earlierRows({ standings }: TournamentPage, latest: TournamentRound) {
  return standings.flatMap((row) => {
    const { player: id, name, previous_place: place } = row;
    return place ? pointsRow({ id, name, place, points: row.points - gainIn(row, latest) }) : [];
  });
}

function gainIn({ cells }: Standing, round: TournamentRound | undefined) {
  return (round && cells[round.number - 1]?.points) ?? 0;
}

/** A knockout round's result, two by two with each winner on top. */
function matchSlides(page: TournamentPage, round: TournamentRound): Slide[] {
  const names = new Map(page.entrants.map(({ player, name }) => [player, name]));
  const values = new Map(resultRows(page, round).map(({ id, value }) => [id, value]));
  for (const { player } of page.disqualified) values.set(player, t("Disqualified"));
  const matches = page.bracket.find((each) => each.round === round.number)?.matches ?? [];
  const rows = matches.flatMap(({ first, second, winner }) =>
    (!second ? [] : winner === second ? [second, first] : [first, second]).map((id) => ({
      id,
      name: names.get(id) ?? "",
      value: values.get(id) ?? t("Did not start"),
      note: id === winner ? t("Wins") : "",
      match: true,
      faint: Boolean(winner) && id !== winner,
    })),
  );
  return rows.length ? [{ name: "result", title: resultTitle(round), rows }] : [];
}

/** The bracket, or while that is too tall the next round's pairs. */
function knockoutSlides(page: TournamentPage): Slide[] {
  const last = page.bracket.at(-1);
  if (!last) return [];
  if (last.matches.length <= MOST_MATCHES) return [{ name: "bracket", title: "", rows: [], bracket: page }];
  const names = new Map(page.entrants.map(({ player, name }) => [player, name]));
  const rows = last.matches.flatMap(({ first, second }) => [
    { id: first, name: names.get(first) ?? "", match: true },
    {
      id: second ?? `bye ${first}`,
      name: (second && names.get(second)) ?? t("Bye"),
      match: true,
      faint: !second,
    },
  ]);
  return [
    {
      name: "pairs",
      title: t("{round}: the pairs", { round: isolated(page.rounds[last.round - 1].name) }),
      rows,
    },
  ];
}

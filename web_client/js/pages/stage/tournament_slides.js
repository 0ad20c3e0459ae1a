// What is shown of a tournament while no round is running. It touches no page.

/** @import {Standing, TournamentPage, TournamentRound} from "wire" */
/** @import {Row, Slide} from "./scene.js" */
import { counted, exactTime } from "../../lib/format.js";
import { podiumOf } from "../../ui/podium.js";
import { REVIEW_LABELS } from "../../ui/review.js";
import { disqualifiedText } from "../../ui/tournament_table.js";
import { podiumSlide, pointsRow, standingsSlide, tieNote } from "./scene.js";

/** The most in one column of a bracket that can be read across a hall. */
export const MOST_MATCHES = 8;

/**
 * In the order in which they are shown.
 * @param {TournamentPage} page
 * @param {TournamentRound | undefined} latest
 * @param {boolean} isOpen Whether a newcomer could still play.
 * @returns {Slide[]}
 */
export function slidesBetweenRounds(page, latest, isOpen) {
  const players = standingRows(page, latest);
  const teams = page.team_standings.map((team) => pointsRow({ ...team, id: `team-${team.team}` }));
  const hasScores = page.standings.some(({ points }) => points > 0);
  const results = latest ? resultRows(page, latest) : [];
  const result = latest && results.length ? [podiumSlide("result", `${latest.name}: result`, results)] : [];
  const knockout = knockoutSlides(page);

  if (page.phase === "finished") {
    const rows = teams.length ? teams : players;
    const ties = teams.length ? "" : tieNote(rows);
    const order = disqualifiedText(page)
      ? "After a disqualification"
      : knockout.length
        ? "The knockout counts first"
        : ties;
    const [title, note] = page.undecided
      ? ["Standings so far", "A verdict is to come"]
      : ["Final standings", order];
    const final = { name: "final", title, note, rows, podium: podiumOf(page) };
    const others = teams.length ? [{ name: "standings", title: "The players", rows: players }] : [];
    return [final, ...knockout, ...others, ...(knockout.length ? [] : result)];
  }
  if (knockout.length) return [...knockout, ...(latest?.knockout ? matchSlides(page, latest) : [])];
  const moved = latest && latest.weight > 0 && results.length ? earlierRows(page, latest) : [];
  const tables = [
    standingsSlide(page.window ? "Standings so far" : "Standings", players, moved),
    ...(teams.length ? [podiumSlide("teams", "The teams", teams)] : []),
  ];
  const slides = [...result, ...(hasScores ? tables : [])];
  return isOpen || !slides.length ? [...slides, entrantsSlide(page, isOpen)] : slides;
}

/**
 * @param {TournamentPage} page
 * @param {TournamentRound} round
 * @returns {(Row & {time: number | null})[]}
 */
export function resultRows(page, { number, state }) {
  const rows = (state === "ended" ? page.standings : []).flatMap(({ player: id, name, cells }) => {
    const { status, place = null, time_ms: time = null, points } = cells[number - 1] ?? {};
    if (!status || status === "absent" || status === "supplier" || status === "bye") return [];
    const value =
      status === "solved" ? exactTime(time ?? 0) : { ...REVIEW_LABELS, unfinished: "Not solved" }[status];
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

/**
 * @param {TournamentPage} page
 * @param {boolean} invite
 * @returns {Slide}
 */
function entrantsSlide({ entrants, teams }, invite) {
  const rows = entrants
    .filter(({ presence }) => presence === "in")
    .map(({ player: id, name, team }) => ({ id, name, note: team ? teams[team - 1] : "" }));
  return {
    name: "invite",
    title: rows.length ? counted(rows.length, "player") : "Nobody has entered yet",
    invite,
    rows,
  };
}

/**
 * @param {TournamentPage} page
 * @param {TournamentRound | undefined} latest
 * @returns {Row[]}
 */
function standingRows({ standings, entrants, phase, bracket }, latest) {
  const out = new Set(
    entrants.filter((one) => one.is_out && phase !== "finished").map(({ player }) => player),
  );
  return standings.map((row) => {
    const gain = phase === "finished" ? 0 : gainIn(row, latest);
    const note = out.has(row.player) ? "Out" : gain ? `+${gain}` : "";
    // A knockout earns a place without points.
    const medal = phase === "finished" && bracket.length > 0 && { won: true };
    return { ...pointsRow({ ...row, id: row.player }), ...medal, note, faint: out.has(row.player) };
  });
}

/**
 * @param {TournamentPage} page
 * @param {TournamentRound} latest
 */
function earlierRows({ standings }, latest) {
  return standings.flatMap((row) => {
    const { player: id, name, previous_place: place } = row;
    return place ? pointsRow({ id, name, place, points: row.points - gainIn(row, latest) }) : [];
  });
}

/**
 * @param {Standing} row
 * @param {TournamentRound | undefined} round
 */
function gainIn({ cells }, round) {
  return (round && cells[round.number - 1]?.points) ?? 0;
}

/**
 * A knockout round's result, two by two with each winner on top.
 * @param {TournamentPage} page
 * @param {TournamentRound} round
 * @returns {Slide[]}
 */
function matchSlides(page, round) {
  const names = new Map(page.entrants.map(({ player, name }) => [player, name]));
  const values = new Map(resultRows(page, round).map(({ id, value }) => [id, value]));
  for (const { player } of page.disqualified) values.set(player, "Disqualified");
  const matches = page.bracket.find((each) => each.round === round.number)?.matches ?? [];
  const rows = matches.flatMap(({ first, second, winner }) =>
    (!second ? [] : winner === second ? [second, first] : [first, second]).map((id) => ({
      id,
      name: names.get(id) ?? "",
      value: values.get(id) ?? "Did not start",
      note: id === winner ? "Wins" : "",
      match: true,
      faint: Boolean(winner) && id !== winner,
    })),
  );
  return rows.length ? [{ name: "result", title: `${round.name}: result`, rows }] : [];
}

/**
 * The bracket, or while that is too tall the next round's pairs.
 * @param {TournamentPage} page
 * @returns {Slide[]}
 */
function knockoutSlides(page) {
  const last = page.bracket.at(-1);
  if (!last) return [];
  if (last.matches.length <= MOST_MATCHES) return [{ name: "bracket", title: "", rows: [], bracket: page }];
  const names = new Map(page.entrants.map(({ player, name }) => [player, name]));
  const rows = last.matches.flatMap(({ first, second }) => [
    { id: first, name: names.get(first) ?? "", match: true },
    {
      id: second ?? `bye ${first}`,
      name: (second && names.get(second)) ?? "Bye",
      match: true,
      faint: !second,
    },
  ]);
  return [{ name: "pairs", title: `${page.rounds[last.round - 1].name}: the pairs`, rows }];
}

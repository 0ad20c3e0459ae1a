// A tournament's players or teams by its rounds. Styled by css/tournament-table.css.

/** @import {RoundCell, Standing, TournamentPage, TournamentRound} from "wire" */
/** @import {Child} from "../lib/dom.js" */
import { h, setRows } from "../lib/dom.js";
import { clockTime, counted, exactTime } from "../lib/format.js";
import { nameTag, reportable, tinted } from "./person.js";
import { nameList } from "./teams.js";

const WITHOUT_TIME = {
  solved: "",
  unfinished: "unsolved",
  absent: "absent",
  supplier: "setter",
  bye: "bye",
  pending: "being checked",
  held: "held",
  rejected: "rejected",
};

/**
 * @param {HTMLElement} place
 * @param {TournamentPage} page
 * @param {Standing[]} rows Those of its standings that are to be shown.
 * @param {{you?: string, withReplays: boolean}} viewer
 */
export function showStandings(place, page, rows, { you, withReplays }) {
  const rounds = roundsInTable(page);
  const entrants = new Map(page.entrants.map((entrant) => [entrant.player, entrant]));
  const tied = tiedToTheSecond(page.standings);
  const isOver = page.phase === "finished";
  const isRanked = page.bracket.length > 0 || page.standings.some(({ points }) => points);
  const lines = rows.map((row) => {
    const { presence, is_out: isOut, is_deleted: isDeleted } = entrants.get(row.player) ?? {};
    const notes = [
      row.player === you && "you",
      row.team && page.teams[row.team - 1],
      presence === "removed" && "removed",
      isDeleted && "profile deleted",
      // Not "withdrew": a ban also withdraws a player.
      !isOver && !isDeleted && (presence === "withdrawn" ? "withdrawn" : presence === "in" && isOut && "out"),
    ];
    return h(
      "tr",
      { class: isRanked && row.place === 1 && "winner", "data-own": row.player === you },
      who(
        tinted(placeMark(isRanked ? row.place : null), row.player),
        reportable(nameTag(row.name), row.player !== you && subjectOf(row, rounds)),
        notes,
        isOver ? null : movement(row),
      ),
      h("td", { class: "total" }, String(row.points)),
      h("td", {}, (tied.has(tieKey(row)) ? exactTime : clockTime)(row.time_ms)),
      ...rounds.map((round) => roundCell(row, row.cells[round.number - 1], round, withReplays)),
    );
  });
  const headings = ["Player", "Points", page.window ? "Last solve" : "Time"];
  showTable(place, headings, rounds, lines, !page.window);
}

/**
 * @param {HTMLElement} place
 * @param {TournamentPage} page
 * @param {number | null | undefined} ownTeam
 */
export function showTeamStandings(place, page, ownTeam) {
  const rounds = roundsInTable(page).filter(({ weight }) => weight);
  const lines = page.team_standings.map(({ team, name, place: rank, points, by_round: byRound }) =>
    h(
      "tr",
      { class: rank === 1 && points > 0 && "winner", "data-own": team === ownTeam },
      who(placeMark(rank), nameTag(name), [team === ownTeam && "your team"], null),
      h("td", { class: "total" }, String(points)),
      ...rounds.map(({ number, name }) =>
        h("td", { "data-round": name }, String(byRound[number - 1] ?? "–")),
      ),
    ),
  );
  showTable(place, ["Team", "Points"], rounds, lines, true);
}

/**
 * Empty unless a disqualification has changed the result.
 * @param {TournamentPage} page
 */
export function disqualifiedText({ disqualified }) {
  const struck = disqualified.filter((each) => each.changed_result);
  const names = struck.filter(({ by }) => by === "host").map(({ name }) => name);
  const others = struck.length - names.length;
  return [
    names.length && `The hosts disqualified ${nameList(names)}.`,
    others && `An operator disqualified ${counted(others, "player")}.`,
    struck.length && "The results are worked out without them.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {TournamentPage} page */
export function roundsInTable({ rounds, window, is_closed: isClosed }) {
  return isClosed ? [] : rounds.filter(({ state }) => state === (window ? "ahead" : "ended"));
}

/**
 * @param {HTMLElement} place
 * @param {string[]} headings
 * @param {TournamentRound[]} rounds
 * @param {HTMLElement[]} lines
 * @param {boolean} weightsMultiply
 */
function showTable(place, headings, rounds, lines, weightsMultiply) {
  const head = h(
    "tr",
    {},
    ...headings.map((text) => h("th", { scope: "col" }, text)),
    ...rounds.map(({ name, weight, knockout }) =>
      h(
        "th",
        { scope: "col", "data-round": name },
        nameTag(name),
        weightsMultiply && weight > 1 && !knockout && h("small", {}, `×${weight}`),
      ),
    ),
  );
  setRows(place, [h("table", { class: "standings" }, h("thead", {}, head), h("tbody", {}, ...lines))]);
}

/**
 * @param {Standing} row
 * @param {TournamentRound[]} rounds
 */
function subjectOf({ player, cells }, rounds) {
  const results = rounds.flatMap(({ number, name }) => {
    const { room, time_ms: time } = cells[number - 1] ?? {};
    return room && time != null ? [{ label: `Their result: ${name}`, run: `${room}/1` }] : [];
  });
  return { player, results };
}

/** @param {number | null} place */
function placeMark(place) {
  return h("span", { class: "place" }, String(place ?? "–"));
}

/**
 * @param {HTMLElement} mark
 * @param {HTMLElement} name
 * @param {(string | false | 0 | null | undefined)[]} notes
 * @param {Child} moved
 */
function who(mark, name, notes, moved) {
  const note = notes.filter(Boolean).join(" · ");
  const words = h("span", {}, name, note && h("small", {}, note));
  return h("th", { scope: "row" }, h("div", {}, mark, words, moved));
}

/** @param {Standing} row */
function movement({ place, previous_place: before }) {
  if (!before || before === place) return null;
  const [sign, way] = before > place ? ["▲", "up"] : ["▼", "down"];
  const places = Math.abs(before - place);
  return h("small", { "data-moved": way, role: "img", "aria-label": `${way} ${places}` }, sign + places);
}

/**
 * @param {Standing} row
 * @param {RoundCell | null | undefined} cell
 * @param {TournamentRound} round
 * @param {boolean} withReplays
 */
function roundCell({ player }, cell, { name, weight, knockout }, withReplays) {
  if (!cell) return h("td", { "data-round": name });
  const { status, points, time_ms: time, place, room, self_accepted: isSelfAccepted } = cell;
  const words = time == null ? WITHOUT_TIME[status] : clockTime(time);
  const replay = withReplays && room && h("a", { href: `/r/${room}/1?racer=${player}` }, words);
  return h(
    "td",
    { "data-round": name, "data-won": place === 1 && !knockout, title: time != null && exactTime(time) },
    time != null && weight > 0 && !knockout && h("b", {}, `${points} `),
    h("small", {}, replay || words, isSelfAccepted ? " (self-accepted)" : null),
  );
}

/**
 * Rows whose order would look arbitrary without the milliseconds.
 * @param {Standing[]} standings
 */
function tiedToTheSecond(standings) {
  const close = standings.filter(
    (row, at) => at && tieKey(row) === tieKey(standings[at - 1]) && row.time_ms !== standings[at - 1].time_ms,
  );
  return new Set(close.map(tieKey));
}

/** @param {Standing} row */
function tieKey({ points, time_ms: time }) {
  return `${points} ${Math.floor(time / 1000)}`;
}

/** @import {Result, TeamResult} from "wire" */
import { h } from "../lib/dom.js";
import { counted, exactTime } from "../lib/format.js";
import { standingText } from "./person.js";
import { showRanking } from "./results.js";
import { bestPlaced, nameList } from "./teams.js";

/** @typedef {{results: Result[], team_results?: TeamResult[], teams?: string}} Round */

const NOTES = {
  scored: "A team's points are the percentage of duels with other teams' boards that its boards won.",
  headStarts: "All times count from the first start.",
  computers:
    "Nobody waits for a computer. One that outlasts every person gets the time at which it would have finished, if that is within the limit.",
};

/** @type {WeakMap<HTMLElement, {table: HTMLElement, note: HTMLElement}>} */
const additions = new WeakMap();

/**
 * Puts the teams' table above a list of results, and below it what is needed to read the times.
 * @param {HTMLElement} list
 * @param {Round} round
 * @param {string | null} you
 * @param {boolean} over
 */
export function showTeamResults(list, { results, team_results: teams = [], teams: mode }, you, over) {
  const shared = mode === "shared";
  const rows = teams.map(({ team, place, points, time_ms: time }) => {
    const members = results.filter((result) => result.team === team);
    const best = bestPlaced(members);
    const names = members.map((member) =>
      shared && standingText(member) !== standingText(best)
        ? `${member.name} (${standingText(member).toLowerCase()})`
        : member.name,
    );
    const score = !shared ? counted(points, "point") : time == null ? standingText(best) : exactTime(time);
    const lead = shared && best.head_start_s ? ` · ${best.head_start_s} s head start` : "";
    return {
      place: shared && time == null ? null : place,
      player: members.find((member) => member.player === you)?.player ?? best.player,
      name: `Team ${team}`,
      score,
      extra: h("span", { class: "muted detail" }, nameList(names) + lead),
    };
  });
  const notes = [
    !shared && teams.length > 1 && NOTES.scored,
    results.some((result) => result.head_start_s) && NOTES.headStarts,
    over && mayBePlayedOut(results) && NOTES.computers,
  ];
  showAround(list, rows, notes.filter(Boolean).join(" "), you);
  list.hidden = shared && rows.length > 0;
}

/**
 * @param {HTMLElement} list The people's scores in a series.
 * @param {TeamResult[]} teams
 */
export function showTeamScores(list, teams) {
  const rows = teams.map(({ team, place, points }) => ({
    place: points ? place : null,
    player: `team ${team}`,
    name: `Team ${team}`,
    score: counted(points, "point"),
  }));
  showAround(list, rows, "", null);
}

/**
 * The heading of a finished team race, if it has one of its own.
 * @param {Round} round
 * @param {string | null} you
 */
export function teamVerdict({ results, team_results: teams = [], teams: mode }, you) {
  if (!teams.length) return null;
  const own = results.find((result) => result.player === you);
  if (teams.length === 1) {
    const together = mode === "shared" && own?.status === "solved" && results.length > 1;
    return together ? "Solved together!" : own?.status === "solved" ? "Solved!" : "Results";
  }
  const [first, second] = teams;
  if (first.place === second.place) return results.some((r) => r.time_ms !== null) ? "A draw" : "Results";
  return first.team === own?.team ? "Your team won!" : `Team ${first.team} won`;
}

/**
 * Whether some computer's time may be later than the race's end.
 * @param {Result[]} results
 */
function mayBePlayedOut(results) {
  const last = Math.max(0, ...results.map((result) => (result.bot ? 0 : (result.time_ms ?? 0))));
  return results.some((result) => result.bot && (result.time_ms ?? 0) > last);
}

/**
 * @param {HTMLElement} list
 * @param {Parameters<typeof showRanking>[1]} rows
 * @param {string} words
 * @param {string | null} you
 */
function showAround(list, rows, words, you) {
  if (!rows.length && !words && !additions.has(list)) return;
  const { table, note } = additions.get(list) ?? {
    table: h("ol", { class: "results team-results", "aria-label": "Teams" }),
    note: h("p", { class: "muted" }),
  };
  additions.set(list, { table, note });
  list.before(table);
  list.after(note);
  showRanking(table, rows, you);
  table.hidden = !rows.length;
  note.textContent = words;
  note.hidden = !words;
}

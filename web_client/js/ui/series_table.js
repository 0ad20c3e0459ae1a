/** @import {Series} from "wire" */

import { h, setText } from "../lib/dom.js";
import { clockTime, counted, exactTime, isolated } from "../lib/format.js";
import { showRanking } from "./results.js";
import { showTeamScores } from "./team_table.js";

/**
 * @param {{title: HTMLElement, list: HTMLElement, note: HTMLElement}} elements
 * @param {Series} series
 * @param {string | null} you
 */
export function showSeriesTable({ title, list, note }, { played, rounds, scores, teams = [] }, you) {
  const sides = teams.length > 1 ? teams.map((score) => ({ ...score, name: `Team ${score.team}` })) : scores;
  const winners = sides.filter((score) => score.place === 1 && score.points);
  const ending =
    winners.length === 1 ? `${isolated(winners[0].name)} wins the series` : "The series is drawn";
  setText(title, played < rounds ? `Series: ${played} of ${rounds} rounds played` : ending);
  const tied = new Set(scores.map((score) => score.points)).size < scores.length;
  const ranking = scores.map((score) => ({
    ...score,
    place: score.points ? score.place : null,
    score: counted(score.points, "point"),
    extra: h("span", { class: "muted time" }, (tied ? exactTime : clockTime)(score.time_ms ?? 0)),
  }));
  showRanking(list, ranking, you);
  showTeamScores(list, teams);
  const tie = teams.length ? "Between players, less" : "Less";
  setText(note, `${tie} time in all breaks a tie. A round without a finish costs its time limit.`);
}

// Styled by css/podium.css, in em, so that the font size of its place scales it.

/** @import {TournamentPage} from "wire" */
import { h, setRows } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { nameTag } from "./person.js";

const STEPS = [1, 2, 3];
const MOST_ON_A_STEP = 3;

/** @typedef {{place: number, name: string, score: string}} Placed */

/**
 * Those who share a place share its step.
 * @param {HTMLElement} place
 * @param {Placed[]} ranking Best first.
 */
export function showPodium(place, ranking) {
  const steps = STEPS.flatMap((number) => {
    const placed = ranking.filter((row) => row.place === number);
    return placed.length ? step(placed) : [];
  });
  setRows(place, steps.length ? [h("ol", { class: "podium", "aria-label": "Podium" }, ...steps)] : []);
}

/**
 * A tournament's teams if it has any, or else its players. Nobody is there who has won nothing,
 * or while a verdict could change it.
 * @param {Pick<TournamentPage, "standings" | "team_standings" | "bracket" | "undecided">} page
 * @returns {Placed[]}
 */
export function podiumOf({ standings, team_standings: teams, bracket, undecided }) {
  if (undecided) return [];
  const rows = teams.length ? teams : standings;
  // After a knockout, points did not decide the places.
  const isKnockout = bracket.some(({ matches }) => matches.some(({ second, winner }) => second && winner));
  return rows
    .filter(({ points }) => points > 0 || isKnockout)
    .map(({ place, name, points }) => ({ place, name, score: isKnockout ? "" : counted(points, "point") }));
}

/** @param {Placed[]} placed */
function step(placed) {
  const [{ place, score }] = placed;
  const more = placed.length - MOST_ON_A_STEP;
  return h(
    "li",
    { "data-place": place },
    ...placed.slice(0, MOST_ON_A_STEP).map(({ name }) => nameTag(name)),
    more > 0 && h("span", { class: "podium-score" }, `and ${more} more`),
    score && h("span", { class: "podium-score" }, score),
    h("span", { class: "podium-stone" }, h("span", {}, String(place))),
  );
}

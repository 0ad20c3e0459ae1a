// What the stage shows at one moment, whether it follows a room or a tournament. It touches no page.

/** @import {Result, TournamentPage} from "wire" */
/** @import {Placed} from "../../ui/podium.js" */
/** @import {Duel} from "./duel.js" */
import { clockTime, counted, exactTime } from "../../lib/format.js";
import { standingText } from "../../ui/person.js";

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} name
 * @property {number | null} [place] Null leaves its space empty.
 * @property {string} [note]
 * @property {string} [value]
 * @property {number} [done] From 0 to 1, as a bar.
 * @property {number} [rise] The places gained in the last round.
 * @property {boolean} [won] The place is earned, and no longer a forecast.
 * @property {boolean} [faint]
 * @property {boolean} [match] It and its neighbour are the two sides of a match.
 */

/**
 * @typedef {object} Slide A list, and at most one thing beside it. A bracket has the screen to itself.
 * @property {string} name
 * @property {string} title
 * @property {string} [note]
 * @property {Row[]} rows
 * @property {Row[]} [before] Shown first, so that the rows can be seen to move.
 * @property {boolean} [invite]
 * @property {number} [countdown] Seconds.
 * @property {Placed[]} [podium]
 * @property {Duel | null} [duel]
 * @property {TournamentPage} [bracket]
 */

/**
 * @typedef {object} Finisher
 * @property {string} id
 * @property {string} name
 * @property {number} place
 * @property {number} time
 * @property {string} [beats] In a knockout, where places mean nothing: the name of their opponent.
 */

/** @typedef {{time: string, note: string, urgent?: boolean}} Clock */

/**
 * @typedef {object} Scene
 * @property {string} moment When it changes, the slides begin again.
 * @property {Slide[]} slides They take turns.
 * @property {string} title
 * @property {string} subtitle
 * @property {string} race Whose `finishers` these are.
 * @property {Finisher[]} finishers
 * @property {Clock | null} clock
 * @property {string} url Empty if nobody can join.
 * @property {string} announcement
 * @property {string} boardsNote For a stage that is asked for boards.
 */

/**
 * @typedef {object} Source
 * @property {() => Scene | null} scene
 * @property {(wanted: boolean) => void} wantBoards
 */

export const BOARDS_NOTES = {
  coming: "Boards are on: racers should not see this screen.",
  hidden: "No boards: they are hidden while the race runs.",
  unshown: "No boards: no racer is showing theirs. All of them come at the end.",
  early: "No boards: the chart appears when all have started.",
  racer: "No boards: this browser has a seat in the race.",
};

const URGENT_MS = 30_000;
const DAY_MS = 24 * 3600_000;

/**
 * @param {number} now
 * @param {number} startsAt
 * @param {number | null} deadline
 * @returns {Clock}
 */
export function raceClock(now, startsAt, deadline) {
  const left = (deadline ?? Infinity) - now;
  return {
    time: clockTime(Math.min(now, deadline ?? now) - startsAt),
    note: deadline ? `${clockTime(left + 999)} left` : "",
    urgent: left < URGENT_MS,
  };
}

/**
 * @param {string} event Such as "Starts".
 * @param {number} at
 * @param {number} now
 * @returns {Clock | null}
 */
export function clockUntil(event, at, now) {
  if (at <= now) return null;
  const isFar = at - now >= DAY_MS;
  const day = isFar ? /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short" }) : {};
  const when = new Date(at).toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
  return {
    time: isFar ? counted(Math.floor((at - now) / DAY_MS), "day") : clockTime(at - now + 999),
    note: `${event} ${isFar ? "on" : "at"} ${when}, in`,
  };
}

/**
 * @param {number} startsAt
 * @param {number} now
 * @param {Row[]} racers
 * @returns {Slide}
 */
export function countdownSlide(startsAt, now, racers) {
  return {
    name: "countdown",
    title: "Get ready",
    note: counted(racers.length, "racer"),
    countdown: Math.max(1, Math.ceil((startsAt - now) / 1000)),
    rows: racers.map(({ id, name, note, match }) => ({ id, name, note, match })),
  };
}

/**
 * @param {Row[]} rows
 * @param {Duel | null} duel
 * @returns {Slide}
 */
export function liveSlide(rows, duel) {
  const note = `${rows.filter((row) => row.won).length} of ${rows.length} finished`;
  return { name: "live", title: "Live", note, rows, duel };
}

/**
 * @param {Pick<Result, "status" | "reason"> & {id: string, name: string, place: number, time: number | null}} racer
 * @param {number} [done]
 * @param {boolean} [online]
 * @returns {Row}
 */
export function racerRow(racer, done = 0, online = true) {
  const { id, name, place, time, status } = racer;
  if (time !== null) return { id, name, place, value: exactTime(time), won: true };
  if (status !== "solving") return { id, name, place: null, value: standingText(racer), faint: true };
  // A full board can be wrong, so nobody who is still solving reads 100%.
  const value = online ? `${Math.min(99, Math.floor(100 * done))}%` : "Away";
  return { id, name, place: done > 0 ? place : null, value, done, faint: !online };
}

/**
 * @param {string} name
 * @param {string} title
 * @param {Row[]} rows
 * @returns {Slide}
 */
export function podiumSlide(name, title, rows) {
  const podium = rows.flatMap(({ won, place, name, value: score = "" }) =>
    won && place ? { place, name, score } : [],
  );
  return { name, title, rows, podium };
}

/**
 * @param {{id: string, name: string, place: number, points: number}} side
 * @returns {Row}
 */
export function pointsRow({ id, name, place, points }) {
  return { id, name, place, value: counted(points, "pt"), won: points > 0 };
}

/**
 * Explains a table in which equal points have different places.
 * @param {Row[]} rows
 */
export function tieNote(rows) {
  const isBroken = rows.some(
    (row, at) => row.value === rows[at + 1]?.value && row.place !== rows[at + 1].place,
  );
  return isBroken ? "Less time breaks a tie" : "";
}

/**
 * A table that opens as it was before the last round, and then moves.
 * @param {string} title
 * @param {Row[]} rows
 * @param {Row[]} earlier
 * @returns {Slide}
 */
export function standingsSlide(title, rows, earlier) {
  const places = new Map(earlier.map(({ id, place }) => [id, place]));
  return {
    name: "standings",
    title,
    note: tieNote(rows),
    rows: rows.map((row) => ({ ...row, rise: (places.get(row.id) ?? row.place ?? 0) - (row.place ?? 0) })),
    before: earlier.length ? [...earlier].sort((a, b) => (a.place ?? 0) - (b.place ?? 0)) : undefined,
  };
}

// Who is ahead, by the best measure that this viewer has been sent.

/** @import {Progress} from "wire" */
/** @import {RaceSnapshot} from "./rivals.js" */

/**
 * @typedef {object} Standing
 * @property {string} player
 * @property {Progress} racer
 * @property {number} place Equals share one.
 * @property {number | null} time
 * @property {number} done From 0 to 1.
 */

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} place */
export function ordinal(place) {
  return place + ENDINGS[ORDINALS.select(place)];
}

/**
 * The share of the reasoning that is behind a racer. Failing that, of the cells that are right, or decided.
 * @param {RaceSnapshot} model
 * @param {string} player
 */
export function shareDone({ drawing, racers, boards, room }, player) {
  const { left, correct } = boards[player] ?? {};
  if (racers[player].status === "solved") return 1;
  if (left != null) return 1 - left;
  const blocks = drawing?.blocks?.length ?? 0;
  const cells = (drawing?.cells.length ?? room.cells ?? Infinity) - blocks;
  return Math.max(0, (correct ?? racers[player].decided) - blocks) / cells;
}

/**
 * Finishers by time, then those who are solving by how far they are, then those who have stopped.
 * @param {RaceSnapshot} model
 * @returns {Standing[]}
 */
export function ranking(model) {
  const times = new Map(model.room.results.map((result) => [result.player, result.time_ms]));
  const rows = Object.entries(model.racers).map(([player, racer]) => {
    const [time, done] = [times.get(player) ?? null, shareDone(model, player)];
    const isOut = !isAtWork(racer);
    // As in the results, all who stopped share the last place.
    const merit = time === null ? (isOut ? 2 : 1 - done) : -1 / (1 + time);
    return { player, racer, time, done, merit, place: 0 };
  });
  rows.sort((a, b) => a.merit - b.merit || b.done - a.done);
  for (const [index, row] of rows.entries())
    row.place = row.merit === rows[index - 1]?.merit ? rows[index - 1].place : index + 1;
  return rows;
}

/** @param {Progress} racer */
export function isAtWork(racer) {
  return racer.status === "solving" && racer.has_chart !== false;
}

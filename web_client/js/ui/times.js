/** @import {Row} from "wire" */
import { h } from "../lib/dom.js";
import { exactTime } from "../lib/format.js";
import { showRanking } from "./results.js";

/**
 * @param {HTMLElement} list
 * @param {Row[]} rows
 * @param {string | null | undefined} you
 * @param {boolean} withReplays
 */
export function showTimes(list, rows, you, withReplays) {
  const ranking = rows.map(({ rank, player, name, time_ms: time, code }) => ({
    place: rank,
    player,
    name,
    score: exactTime(time),
    run: code !== null && `${code}/1`,
    extra:
      withReplays && code
        ? h("a", { href: `/r/${code}/1`, "aria-label": `Replay of ${name}` }, "Replay")
        : null,
  }));
  showRanking(list, ranking, you);
}

/**
 * The top of a table, and the viewer's row if it comes further down.
 * @template {{player: string}} AnyRow
 * @param {AnyRow[]} top
 * @param {AnyRow | null} you
 */
export function withOwnRow(top, you) {
  return you && !top.some((row) => row.player === you.player) ? [...top, you] : top;
}

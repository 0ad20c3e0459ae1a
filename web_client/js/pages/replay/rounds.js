/** @import {FinishedRound} from "wire" */
import { byId, h } from "../../lib/dom.js";
import { showSeriesTable } from "../../ui/series_table.js";

/**
 * A round's place in its room: the ways to its neighbours, and the table of its series.
 * @param {string} code
 * @param {number} round
 * @param {FinishedRound} finished
 */
export function showRounds(code, round, { rounds, can_join: canJoin, series, you }) {
  const links = [
    round > 1 && h("a", { class: "button", href: `/r/${code}/${round - 1}` }, `← Round ${round - 1}`),
    round < rounds && h("a", { class: "button", href: `/r/${code}/${round + 1}` }, `Round ${round + 1} →`),
    canJoin && h("a", { class: "button", href: `/r/${code}` }, "Go to the room"),
  ].filter((link) => link !== false);
  byId("rounds").append(...links);
  byId("rounds").hidden = !links.length;
  byId("series").hidden = !series;
  if (!series) return;
  showSeriesTable(
    { title: byId("series-title"), list: byId("scores"), note: byId("series-note") },
    series,
    you,
  );
}

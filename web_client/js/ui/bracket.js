// Styled by css/bracket.css, in em, so that the font size of its place scales it.

/** @import {BracketMatch, TournamentPage} from "wire" */
import { h, setRows } from "../lib/dom.js";
import { exactTime } from "../lib/format.js";
import { nameTag } from "./person.js";

/**
 * A column for each knockout round, as far as the final.
 * @param {HTMLElement} place
 * @param {TournamentPage} page
 * @param {{you?: string, mostMatches?: number}} [options] Rounds with more matches are left out.
 */
export function showBracket(place, page, { you, mostMatches = Infinity } = {}) {
  const names = new Map(page.entrants.map(({ player, name }) => [player, name]));
  const struck = new Set(page.disqualified.map(({ player }) => player));
  const cells = new Map(page.standings.map((row) => [row.player, row.cells]));

  /**
   * @param {string | null} player
   * @param {BracketMatch} match
   * @param {number} round
   */
  function side(player, { winner }, round) {
    if (!player) return h("p", { class: "bracket-open" }, "Bye");
    const time = cells.get(player)?.[round - 1]?.time_ms;
    return h(
      "p",
      { "data-result": winner && (winner === player ? "won" : "lost"), "data-own": player === you },
      nameTag(names.get(player)),
      winner === player && h("span", { class: "unseen" }, " wins "),
      time != null && h("span", { class: "time" }, exactTime(time)),
      struck.has(player) && h("span", { class: "time" }, "Disqualified"),
    );
  }

  const columns = page.bracket.map(({ round, matches }) => ({
    name: page.rounds[round - 1].name,
    matches: matches.map((match) => [side(match.first, match, round), side(match.second, match, round)]),
  }));
  const last = page.bracket.at(-1);
  let count = last?.matches.length ?? 0;
  for (const { name, state } of last ? page.rounds.slice(last.round) : []) {
    if (state !== "ahead" || count < 2) continue;
    count /= 2;
    columns.push({ name, matches: Array.from({ length: count }, () => [openSide(), openSide()]) });
  }
  const shown = columns.filter(({ matches }) => matches.length <= mostMatches).map(column);
  setRows(place, shown.length ? [h("div", { class: "bracket" }, ...shown)] : []);
}

function openSide() {
  return h("p", { class: "bracket-open" }, "To come");
}

/** @param {{name: string, matches: HTMLElement[][]}} round */
function column({ name, matches }) {
  const items = matches.map((sides) => h("li", {}, h("div", { class: "bracket-match" }, ...sides)));
  return h("div", {}, h("h3", {}, nameTag(name)), h("ol", {}, ...items));
}

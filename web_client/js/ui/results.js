/** @import {Result} from "wire" */
import { h, setRows } from "../lib/dom.js";
import { exactTime } from "../lib/format.js";
import { nameTag, reportable, standingText, tinted } from "./person.js";

/**
 * @param {HTMLElement} list
 * @param {{place: number | null, player: string, name: string, score: string, bot?: boolean,
 *   removed?: boolean, extra?: Node | null, run?: string | false}[]} ranking
 *   The `run` of a row that is one solve is `CODE/ROUND`.
 * @param {string | null | undefined} you
 */
export function showRanking(list, ranking, you) {
  const rows = ranking.map(({ place, player, name, score, bot, removed, extra = null, run }) =>
    h(
      "li",
      { class: place === 1 && "winner" },
      tinted(h("span", { class: "place" }, String(place ?? "–")), player),
      h(
        "span",
        { class: "entrant" },
        h("span", { class: "name" }, reportable(nameTag(name), player !== you && subjectOf(player, run))),
        player === you && h("span", { class: "tag" }, "you"),
        bot === true && !extra && h("span", { class: "tag" }, "computer"),
        removed === true && h("span", { class: "tag" }, "removed"),
        extra,
      ),
      h("span", { class: "time" }, score),
    ),
  );
  setRows(list, rows);
}

/**
 * @param {string} player
 * @param {string | false} [run]
 */
function subjectOf(player, run) {
  return { player, results: run ? [{ label: "This result", run }] : [] };
}

/**
 * @param {HTMLElement} list
 * @param {Result[]} results
 * @param {string | null} you
 * @param {string | false} run `CODE/ROUND`, once the round is over.
 * @param {string[]} [disqualified]
 */
export function showResults(list, results, you, run, disqualified = []) {
  const ranking = results.map((result) => {
    const { team, head_start_s: lead, time_ms: time } = result;
    const facts = [team && `Team ${team}`, lead && `${lead} s head start`].filter(Boolean).join(", ");
    const row = { ...result, extra: facts ? h("span", { class: "muted detail" }, facts) : null };
    if (disqualified.includes(result.player)) {
      const score = time === null ? standingText(result) : exactTime(time);
      return { ...row, place: null, score, extra: h("span", { class: "tag" }, "disqualified") };
    }
    return time === null
      ? { ...row, place: null, score: standingText(result) }
      : { ...row, score: exactTime(time), run };
  });
  showRanking(list, ranking, you);
}

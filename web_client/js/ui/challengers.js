/** @import {Challenger, SentGhost} from "wire" */

import { h } from "../lib/dom.js";
import { exactTime } from "../lib/format.js";
import { leftOutText } from "./left_out.js";

const PRACTICE_REASONS = {
  seen: "they had met this chart before",
  past: "its day was over",
  hint: "they took a hint",
  shown: "they saw boards or a hint for this chart in another room",
};

/**
 * How a ghost's challengers did, in words for its sender.
 * @param {SentGhost} ghost
 */
export function challengerLines({ time_ms: time, challengers, left_out: leftOut }) {
  const change = leftOutText(leftOut);
  if (!challengers.length && !change)
    return [h("p", { class: "muted" }, "Nobody has finished a race against it yet.")];
  const lines = challengers.map((challenger) => {
    const why = challenger.why_practice;
    return h(
      "p",
      {},
      h("strong", {}, h("bdi", {}, challenger.name)),
      ` ${verdict(challenger, time)}. `,
      why && h("span", { class: "muted" }, `That was practice, because ${PRACTICE_REASONS[why]}.`),
    );
  });
  return change ? [...lines, h("p", { class: "muted" }, change)] : lines;
}

/**
 * @param {Challenger} challenger
 * @param {number} ghostTime
 */
function verdict({ time_ms: time }, ghostTime) {
  if (time === null) return "did not finish";
  if (time === ghostTime) return "tied with it";
  return `${time < ghostTime ? "beat it" : "lost to it"} by ${exactTime(Math.abs(time - ghostTime))}`;
}

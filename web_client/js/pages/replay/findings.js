// A review's stalls and wrong mark, in words.

/** @import {Mistake, Review, Stall, Step} from "wire" */
import { clockTime, counted } from "../../lib/format.js";

const BREAK_MS = 600_000;

/**
 * @typedef {object} Finding
 * @property {string} id Names it in a link.
 * @property {"stall" | "mistake"} kind
 * @property {number} from
 * @property {number} to
 * @property {string} title
 * @property {string} detail
 * @property {Step | null} step
 * @property {NonNullable<Stall["implied"]>} implied
 * @property {number[]} wrong Slots.
 * @property {string} reason What is said beside the board, if there is no step.
 */

/**
 * In the order of time.
 * @param {Review} review
 * @returns {Finding[]}
 */
export function findingsOf(review) {
  const { stalls, mistake } = review;
  const found = stalls.map((stall, index) => ofStall(stall, `stall-${index + 1}`));
  if (mistake) found.unshift(ofMistake(mistake, review));
  return found.sort((a, b) => a.from - b.from);
}

/** @param {Review} review */
export function summaryOf({ marked, stalls, mistakes, start_ms: start = 0, end_ms: end }) {
  if (!marked) return "Made no mark.";
  const stalled = stalls.reduce((sum, stall) => sum + stall.to_ms - stall.from_ms, 0);
  const share = `${Math.round((100 * stalled) / (end - start))}% of the time`;
  const longest = stalls.length > 1 ? `The ${stalls.length} longest stalls` : "One stall";
  return [
    start && `Started at ${clockTime(start)}.`,
    stalls.length ? `${longest} took ${share}.` : "No stall.",
    mistakes === 0 && "No wrong mark.",
    mistakes === null && "Wrong marks cannot be told on this chart.",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Stall} stall
 * @param {string} id
 * @returns {Finding}
 */
function ofStall({ from_ms: from, to_ms: to, strokes, wrong, step = null, implied = [] }, id) {
  const away = !strokes && to - from >= BREAK_MS;
  const blocked = wrong.length > 1 ? `${wrong.length} wrong marks were` : "A wrong mark was";
  const open = step ? `Next step: ${step.name}${step.grade ? ` (${step.grade})` : ""}` : "No step was found";
  return {
    id,
    kind: "stall",
    from,
    to,
    title: `${away ? "Away or stalled" : "Stalled"} for ${lasting(to - from)}`,
    detail: wrong.length ? `${blocked} on the board` : open,
    step,
    implied,
    wrong,
    reason: wrong.length
      ? `${blocked} on the board, crossed out here.`
      : "No step was found to explain from this position.",
  };
}

/**
 * @param {Mistake} mistake
 * @param {Review} review
 * @returns {Finding}
 */
function ofMistake({ at_ms: from, changes, mended_ms: mended, cost_ms: cost }, { end_ms: end, mistakes }) {
  const later = (mistakes ?? 1) - 1;
  const fate = mended === null ? "Never put right" : `Stood for ${lasting(mended - from)}`;
  const these = changes.length > 1 ? `The ${changes.length} crossed marks are` : "The crossed mark is";
  return {
    id: "mistake",
    kind: "mistake",
    from,
    to: mended ?? end,
    title: `${later ? "First wrong mark" : "Wrong mark"}${cost === null ? "" : ` cost ${lasting(cost)}`}`,
    detail: later ? `${fate}. ${counted(later, "more mistake")} followed` : fate,
    step: null,
    implied: [],
    wrong: changes.map(([slot]) => Number(slot)),
    reason: `${these} wrong. ${changes.length > 1 ? "The mistake" : "It"} ${mended === null ? "was " : ""}${fate.toLowerCase()}.`,
  };
}

/** @param {number} ms */
function lasting(ms) {
  return ms < 59_500 ? `${Math.max(1, Math.round(ms / 1000))}\u00a0s` : clockTime(ms + 500);
}

/** @import {Landing} from "wire" */
import { byId, setText } from "../lib/dom.js";
import { tallyText } from "../lib/format.js";

/**
 * The line under the board.
 * @param {string} text
 * @param {"good" | "bad" | "hint" | ""} [tone]
 */
export function showVerdict(text, tone = "") {
  const line = byId("verdict");
  setText(line, text);
  line.dataset.tone = tone;
}

/** @param {Landing} landing */
export function showLanding({ filled, gaps, overflow }) {
  if (!gaps.length && !overflow.length) showVerdict("A perfect fit.", "good");
  else
    showVerdict(
      `The drop: ${tallyText({ filled: filled.length, gaps: gaps.length, overflow: overflow.length })}.`,
    );
}

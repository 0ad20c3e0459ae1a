/** @import {Landing, Step} from "wire" */
/** @import {Slots} from "../board/slots.js" */
import { setText } from "../lib/dom.js";
import { tallyText } from "../lib/format.js";
import { announce } from "../ui/announcer.js";

/** The line under the board. */
export class Verdict {
  #line;

  /** @param {HTMLElement} line */
  constructor(line) {
    this.#line = line;
  }

  /**
   * @param {string} text
   * @param {"good" | "bad" | "hint" | ""} [tone]
   * @param {string} [spoken]
   */
  show(text, tone = "", spoken = text) {
    // A plain line is a count, which would be a nuisance if it were read out at every stroke.
    if (tone && spoken && text !== this.#line.textContent) announce(spoken);
    setText(this.#line, text);
    this.#line.dataset.tone = tone;
  }

  /** @param {string[]} sentences A phone has room for one. */
  showFaults(sentences) {
    const shown = matchMedia("(width < 46rem), (height < 30rem)").matches ? 1 : 3;
    const more = sentences.length > shown ? [`And ${sentences.length - shown} more.`] : [];
    this.show([...sentences.slice(0, shown), ...more].join(" "), "bad", sentences.join(" "));
  }

  /** @param {Landing} landing */
  showLanding(landing) {
    // The editor announces a drop itself, with where it went wrong.
    this.show(landingText(landing), landing.gaps.length || landing.overflow.length ? "" : "good", "");
  }

  /**
   * @param {Step} step
   * @param {Slots} slots
   */
  showHint({ name, reason, changes }, slots) {
    const [[slot, value]] = changes;
    const alike = value && changes.every((change) => change[1] === value);
    const ringed = changes.length === 1 ? "The ringed cell is" : "The ringed cells are";
    const what =
      slot < slots.cells.length
        ? `${ringed} ${slots.name(slot, value)}.`
        : "The loop crosses each ringed side.";
    this.show(`${name}. ${reason}${alike ? ` ${what}` : ""}`, "hint");
  }
}

/** @param {Landing} landing */
export function landingText({ filled, gaps, overflow }) {
  if (!gaps.length && !overflow.length) return "A perfect fit.";
  return `The drop: ${tallyText({ filled: filled.length, gaps: gaps.length, overflow: overflow.length })}.`;
}

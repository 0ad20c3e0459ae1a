import { h, setText } from "../lib/dom.js";
import { announce } from "../ui/announcer.js";

/**
 * @typedef {object} Remark
 * @property {"bad" | "hint"} [tone] Without one it is not read out: a count would be a nuisance.
 * @property {string} [spoken] If not the text.
 * @property {{label: string, name?: string, run: () => void}} [action]
 * @property {HTMLElement} [panel] Takes the place of the text and the button.
 */

/** The line under the board, with room for one button. */
export class Verdict {
  #line;
  #words = h("span");
  #button = h("button", { type: "button" });

  /** @param {HTMLElement} line */
  constructor(line) {
    this.#line = line;
    // A click leaves the focus on the board, so that Space goes on marking.
    this.#button.onmousedown = (event) => event.preventDefault();
  }

  /**
   * @param {string} text
   * @param {Remark} [remark]
   */
  show(text, { tone, spoken = text, action, panel } = {}) {
    const parts = panel ? [panel] : [this.#words, this.#button];
    if (!this.#line.contains(parts[0])) this.#line.replaceChildren(...parts);
    if (tone && spoken && text !== this.#words.textContent) announce(spoken);
    setText(this.#words, text);
    this.#line.dataset.tone = tone ?? "";
    this.#button.hidden = !action;
    setText(this.#button, action?.label ?? "");
    this.#button.ariaLabel = action?.name ?? null;
    this.#button.onclick = action?.run ?? null;
  }
}

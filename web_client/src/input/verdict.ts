import { h, setText } from "../lib/dom";
import { announce } from "../ui/announcer";

export interface Remark {
  /** Without one it is not read out: a count would be a nuisance. */
  tone?: "bad" | "hint";
  /** If not the text. */
  spoken?: string;
  action?: { label: string; name?: string; run: () => void };
  /** Takes the place of the text and the button. */
  panel?: HTMLElement;
}

/** The line under the board, with room for one button. */
export class Verdict {
  #line;
  #words = h("span");
  #button = h("button", { type: "button" });

  constructor(line: HTMLElement) {
    this.#line = line;
    // A click leaves the focus on the board, so that Space goes on marking.
    this.#button.onmousedown = (event) => event.preventDefault();
  }

  show(text: string, { tone, spoken = text, action, panel }: Remark = {}) {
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

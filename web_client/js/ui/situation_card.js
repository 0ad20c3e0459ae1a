// Styled by css/tournament-parts.css.

/** @import {Situation} from "./tournament_situation.js" */
import { h, setText } from "../lib/dom.js";
import { clockTime, counted } from "../lib/format.js";

const DAY_MS = 86_400_000;

/** A visitor's situation in a tournament. The countdown is apart, so that it is not read out every second. */
export class SituationCard {
  #headline = h("h2");
  #text = h("p");
  #label = h("span", { class: "muted" });
  #left = h("strong", { role: "timer" });
  #countdown = h("p", { class: "time-left", hidden: true }, this.#label, " ", this.#left);
  element = h(
    "div",
    { class: "stack situation" },
    h("div", { class: "stack", role: "status" }, this.#headline, this.#text),
    this.#countdown,
  );

  /**
   * @param {Situation} situation
   * @param {number} now
   */
  render({ headline, sentences, countdown }, now) {
    setText(this.#headline, headline);
    setText(this.#text, sentences.filter(Boolean).join(" "));
    this.#text.hidden = !this.#text.textContent;
    this.#countdown.hidden = !countdown;
    if (!countdown) return;
    const ms = countdown.at - now;
    setText(this.#label, countdown.label);
    setText(this.#left, ms > 2 * DAY_MS ? counted(Math.floor(ms / DAY_MS), "day") : clockTime(ms + 999));
  }
}

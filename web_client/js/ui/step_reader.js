/** @import {Step} from "wire" */
/** @import {SvgBoard} from "../board/board.js" */
/** @import {StepView} from "../board/step_view.js" */

import { describeScene, sceneKey } from "../board/scene_words.js";
import { scenesOf } from "../board/scenes.js";
import { button, h, setText } from "../lib/dom.js";

/**
 * Draws a step on a board, and gives its sentence, with buttons to go through its chain if it has one.
 * @param {SvgBoard} view With the marks from which the step is taken.
 * @param {StepView} stepView
 * @param {Step} step
 */
export function stepReader(view, stepView, step) {
  const scenes = scenesOf(step);
  const texts = scenes.map((scene) => `${scene.reason} ${sceneKey(scene)}`.trim());
  const [reason, key, unseen] = [h("span"), h("span", { class: "muted" }), h("span", { class: "unseen" })];
  const count = h("span", { class: "muted" });
  let shown = 0;
  const back = button({ "aria-label": "Previous part" }, () => show(shown - 1), "‹");
  const on = button({ "aria-label": "Next part" }, () => show(shown + 1), "›");

  /** @param {number} wanted It goes round, so that no button is ever disabled under the focus. */
  function show(wanted) {
    shown = (wanted + scenes.length) % scenes.length;
    stepView.show(scenes[shown]);
    setText(reason, `${scenes[shown].reason} `);
    setText(key, sceneKey(scenes[shown]));
    setText(unseen, ` ${describeScene(view, scenes[shown])}`);
    setText(count, `${shown + 1} of ${scenes.length}`);
  }

  show(0);
  const words = {
    class: "steady",
    "aria-live": "polite",
    "aria-atomic": "true",
    "data-longest": longest(texts),
  };
  return h(
    "div",
    { class: "step-reader" },
    h("p", words, h("span", {}, reason, key, unseen)),
    scenes.length > 1 && h("div", { class: "row" }, back, count, on),
  );
}

/** @param {string[]} texts */
export function longest(texts) {
  return texts.reduce((a, b) => (b.length > a.length ? b : a), "");
}

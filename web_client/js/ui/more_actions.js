/** @import {Child} from "../lib/dom.js" */
import { h } from "../lib/dom.js";

/**
 * Folds away the actions that few people want, so that the next step stands out.
 * @param {Element} place If it holds the last such fold, unfolded, the new one is unfolded too.
 * @param {...Child} actions
 */
export function moreActions(place, ...actions) {
  const open = Boolean(place.querySelector(".more[open]"));
  const fold = h(
    "details",
    { class: "more", open },
    h("summary", {}, "More"),
    h("div", { class: "row" }, ...actions),
  );
  fold.hidden = !actions.some(Boolean);
  return fold;
}

import { SvgBoard } from "../board/board.js";
import { drop } from "../board/fall.js";
import { Highlight } from "../board/highlight.js";
import { LAYERS } from "../board/layers.js";
import { h } from "../lib/dom.js";

/** @param {import("wire").Picture} picture */
export function figure({ drawing, marks, blamed, landing, dropped, focus, caption }) {
  const view = new SvgBoard(drawing).addLayers(LAYERS);
  view.show(marks);
  const highlight = new Highlight(view);
  highlight.showFault({ cells: blamed });
  highlight.showFocus(focus);
  if (dropped && landing) drop(view, landing);
  const element = h("figure", {}, view.element, h("figcaption", { class: "muted" }, caption));
  element.style.setProperty("--units", view.element.style.getPropertyValue("--units"));
  return element;
}

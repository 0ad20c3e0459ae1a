import { SvgBoard } from "../board/board.js";
import { h } from "../lib/dom.js";

/** @param {import("wire").Picture} picture */
export function figure({ drawing, marks, blamed, landing, dropped, focus, caption }) {
  const view = new SvgBoard(drawing);
  view.show(marks);
  view.showFaults(blamed);
  view.highlight({ focus, changes: [] });
  if (dropped && landing) view.drop(landing);
  return h("figure", {}, view.element, h("figcaption", { class: "muted" }, caption));
}

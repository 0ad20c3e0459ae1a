/** @import {TechniqueInfo} from "wire" */
import { SvgBoard } from "../board/board.js";
import { LAYERS } from "../board/layers.js";
import { StepView } from "../board/step_view.js";
import { h } from "../lib/dom.js";
import { stepReader } from "./step_reader.js";

/**
 * A technique's idea, and a position in which it is used.
 * @param {TechniqueInfo} technique
 */
export function techniqueParts({ name, lesson, position }) {
  const idea = h("p", { class: "idea" }, lesson);
  if (!position) return [idea];
  const view = new SvgBoard(position.drawing).addLayers(LAYERS);
  view.element.ariaLabel = `An example of “${name}”`;
  view.show(position.marks);
  const reader = stepReader(view, new StepView(view), position.step);
  reader.prepend(view.element);
  return [idea, reader];
}

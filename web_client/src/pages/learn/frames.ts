import type { Picture, Step } from "wire";
import { type Scene, sceneOf, scenesOf } from "../../board/scenes";
import { withChanges } from "../../input/strokes/history";
import { t } from "../../lib/messages";

export interface Frame {
  name: string;
  marks: number[];
  scene: Scene;
}

/** Each picture of a solve: the blank chart, each step's scenes over the marks before it, and the answer. */
export function framesOf(solved: Picture, steps: Step[]): Frame[] {
  let marks = solved.drawing.given;
  const frames = [
    { name: t("A blank chart"), marks, scene: sceneOf({ reason: t("No guessing is ever needed.") }) },
  ];
  for (const step of steps) {
    for (const scene of scenesOf(step)) frames.push({ name: step.name, marks, scene });
    marks = withChanges(marks, step.changes);
  }
  return [
    ...frames,
    { name: t("Solved"), marks: solved.marks, scene: sceneOf({ reason: t("Every rule holds.") }) },
  ];
}

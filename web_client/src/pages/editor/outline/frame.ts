// What is on show while the outline is shaped. It stands still, so the board never moves under a finger.

import { signal } from "@preact/signals";
import type { Easel, OutlineUnit } from "wire";
import type { Box } from "../../../board/geometry";

/** Beyond the cells that can be added now, so that about one more ring fits, or what a larger unit brings with it. */
const SPARE = 1.15;

const refits = signal(0);
let held: { box: Box; refit: number } | null = null;

/** The frame is made anew around the board as it is by then. */
export function refit() {
  refits.value = refits.peek() + 1;
}

/** The same object until a refit, or until an undo gives a board that does not fit in it. */
export function frameOf({ outline }: Easel) {
  const cornersOf = (...lists: (OutlineUnit[] | undefined)[]) =>
    lists.flatMap((units = []) => units.flatMap(({ polygon }) => polygon));
  const [refit, board] = [refits.value, cornersOf(outline?.removable, outline?.needed)];
  if (held?.refit !== refit || !isWithin(held.box, board)) {
    const corners = [...board, ...cornersOf(outline?.addable)];
    const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
    const [left, right] = [Math.min(...xs) - SPARE, Math.max(...xs) + SPARE];
    held = { box: { left, right, top: Math.min(...ys) - SPARE, bottom: Math.max(...ys) + SPARE }, refit };
  }
  return held.box;
}

export function addableInFrame(easel: Easel): OutlineUnit[] {
  const frame = frameOf(easel);
  return (easel.outline?.addable ?? []).filter(({ polygon }) => isWithin(frame, polygon));
}

function isWithin({ left, right, top, bottom }: Box, points: number[][]) {
  return points.every(([x, y]) => left <= x && x <= right && top <= y && y <= bottom);
}

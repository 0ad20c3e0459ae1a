import type { Move } from "wire";

/**
 * How far a board has got, from 0 to 1. Right marks alone would favour whoever also marks White, and progress
 * alone whoever scribbles. So this is progress, less the part of it that is wrong.
 */
export function shareAfter(move: Move | undefined) {
  if (!move) return 0;
  if (move.progress === 1 || move.correct === null || !move.decided) return move.progress;
  return move.progress * Math.min(1, move.correct / move.decided);
}

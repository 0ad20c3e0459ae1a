// Who is ahead at a moment of a finished race.

import type { Run } from "wire";
import { movesBy } from "../replay/moments";
import { shareAfter } from "../replay/share";

export interface Standing {
  run: Run;
  /** From 0 to 1. */
  share: number;
  isSolved: boolean;
  isOut: boolean;
}

/** The leader first. Those who have stopped come last, and equals stay in the order of `runs`. */
export function standingsAt(runs: Run[], ms: number): Standing[] {
  return runs
    .map((run) => {
      const isSolved = ms >= (run.result.time_ms ?? Infinity);
      const share = isSolved ? 1 : shareAfter(run.moves[movesBy(run, ms) - 1]);
      return { run, share, isSolved, isOut: ms > (run.stopped_ms ?? Infinity) };
    })
    .sort((a, b) => Number(a.isOut) - Number(b.isOut) || b.share - a.share);
}

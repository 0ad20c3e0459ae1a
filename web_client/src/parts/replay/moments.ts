import type { BoardView, Drawing, Move, Replay, Run } from "wire";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import type { RaceSnapshot, Side } from "../race/ranking";

/** When a racer's result came to be: at their finish, when they stopped, or else at the race's end. */
export function endOf({ result, stopped_ms: stopped }: Run, length: number) {
  return result.reason === "absent" ? 0 : Math.min(result.time_ms ?? stopped ?? length, length);
}

/**
 * Gives the race as it stood at any moment, in the form in which a spectator gets it live.
 * Whatever has not changed since the last call is the same object, and so is not drawn again.
 */
export function momentsOf({ drawing, length_ms: length, runs }: Replay) {
  const longestLead = Math.max(...runs.map((run) => run.result.head_start_s ?? 0));
  let shown: { key: string; isOver: boolean; racer: Side; board: BoardView }[] = [];
  let snapshot: RaceSnapshot | undefined;

  /** @param withDrops False while scrubbing, when a falling board would only be in the way. */
  return (ms: number, withDrops: boolean): RaceSnapshot => {
    const before = shown;
    shown = runs.map((run, index) => {
      const { result, moves } = run;
      const made = moves.findLastIndex((move) => move.ms <= ms) + 1;
      const start = 1000 * (longestLead - (result.head_start_s ?? 0));
      const isOver = ms >= endOf(run, length);
      const key = `${made} ${isOver} ${ms < start} ${withDrops}`;
      if (before[index]?.key === key) return before[index];
      const board = boardAfter(moves.slice(0, made), drawing, withDrops);
      const racer: Side = {
        name: result.name,
        status: isOver ? result.status : "solving",
        reason: isOver ? result.reason : null,
        note: !isOver && ms < start ? t("Starts at {time}", { time: clockTime(start) }) : "",
        decided: moves[made - 1]?.decided ?? 0,
        progress: moves[made - 1]?.progress ?? 0,
        fails: moves.slice(0, made).filter((move) => move.fails).length,
        drops: board.drops,
        active_at: null,
        online: true,
        tally: null,
      };
      return { key, isOver, racer, board };
    });
    if (snapshot && shown.every((each, index) => each === before[index])) return snapshot;
    const results = runs.map((run) => run.result);
    snapshot = {
      you: null,
      drawing,
      racers: Object.fromEntries(results.map(({ player }, index) => [player, shown[index].racer])),
      boards: Object.fromEntries(results.map(({ player }, index) => [player, shown[index].board])),
      room: { round: 1, phase: "finished", results: results.filter((_, index) => shown[index].isOver) },
    };
    return snapshot;
  };
}

function boardAfter(moves: Move[], { given }: Drawing, withDrops: boolean): BoardView {
  const marks = [...given];
  for (const move of moves) for (const [slot, value] of move.changes) marks[slot] = value;
  const drops = moves.filter((move) => move.landing);
  const { correct = 0 } = moves.at(-1) ?? {};
  return { marks, correct, drops: drops.length, landing: (withDrops && drops.at(-1)?.landing) || null };
}

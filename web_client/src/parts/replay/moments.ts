import type { BoardView, Drawing, Move, Replay, Run } from "wire";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import type { RaceSnapshot, Side } from "../race/ranking";

/** When a racer's result came to be: at their finish, when they stopped, or else at the race's end. */
export function endOf({ result, stopped_ms: stopped }: Run, length: number) {
  return result.reason === "absent" ? 0 : Math.min(result.time_ms ?? stopped ?? length, length);
}

/** When the race was over for people. Computers that were still solving have their rest played out after it. */
export function peoplesEnd({ runs, length_ms: length }: Replay) {
  const people = runs.filter(({ result }) => !result.bot && result.reason !== "absent");
  const end = Math.max(0, ...people.map((run) => Math.max(endOf(run, length), run.moves.at(-1)?.ms ?? 0)));
  return end && end < length - 1000 && runs.some(({ result }) => result.bot) ? end : length;
}

/** When a racer's wait for others' head starts ended. */
export function startOf({ result }: Run, runs: Run[]) {
  return 1000 * (Math.max(...runs.map((run) => run.result.head_start_s ?? 0)) - (result.head_start_s ?? 0));
}

/** How many moves had been made by then. */
export function movesBy({ moves }: Run, ms: number) {
  let [low, high] = [0, moves.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (moves[middle].ms <= ms) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function marksAfter(moves: Move[], { given }: Drawing) {
  const marks = [...given];
  for (const move of moves) for (const [slot, value] of move.changes) marks[slot] = value;
  return marks;
}

/**
 * Gives the race as it stood at any moment, in the form in which a spectator gets it live.
 * Whatever has not changed since the last call is the same object, and so is not drawn again.
 */
export function momentsOf({ drawing, length_ms: length, runs }: Replay) {
  const starts = runs.map((run) => startOf(run, runs));
  let shown: { key: string; isOver: boolean; racer: Side; board: BoardView }[] = [];
  let snapshot: RaceSnapshot | undefined;

  /** @param withDrops False while scrubbing, when a falling board would only be in the way. */
  return (ms: number, withDrops: boolean): RaceSnapshot => {
    const before = shown;
    shown = runs.map((run, index) => {
      const { result, moves } = run;
      const [made, start] = [movesBy(run, ms), starts[index]];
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

function boardAfter(moves: Move[], drawing: Drawing, withDrops: boolean): BoardView {
  const marks = marksAfter(moves, drawing);
  const drops = moves.filter((move) => move.landing);
  const { correct = 0 } = moves.at(-1) ?? {};
  return { marks, correct, drops: drops.length, landing: (withDrops && drops.at(-1)?.landing) || null };
}

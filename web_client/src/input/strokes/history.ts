// Marks with their undo history. The server does the same, so a stroke can be shown before it is confirmed.

import type { BoardState, Fault } from "wire";

export type Changes = [number, number][];
export type Action = "mark" | "undo" | "redo";
export type Board = BoardState;

/** Where an editor's marks are kept. Reading `board` or `faults` subscribes to it, as to a signal. */
export interface Strokes {
  readonly board: Board;
  readonly faults: Fault[];
  /** Whether some are still on their way to the server. */
  readonly isWaiting?: boolean;
  write(action: Action, wanted?: Changes, own?: boolean): void;
}

const HISTORY_DEPTH = 500;

/** The slots that a stroke really changes. */
export function effectOf(board: Board, action: Action, wanted: Changes): Changes {
  if (action === "mark") return wanted.filter(([slot, value]) => board.marks[slot] !== value);
  return board[action].at(-1) ?? [];
}

export function after(board: Board, action: Action, effect: Changes): Board {
  if (!effect.length) return board;
  const marks = withChanges(board.marks, effect);
  const inverse: Changes = effect.map(([slot]) => [slot, board.marks[slot]]);
  if (action === "undo") return { marks, undo: board.undo.slice(0, -1), redo: [...board.redo, inverse] };
  const redo = action === "redo" ? board.redo.slice(0, -1) : [];
  return { marks, undo: [...board.undo.slice(1 - HISTORY_DEPTH), inverse], redo };
}

/** After a teammate's stroke, whose slots undo and redo no longer reach. */
export function afterTeammate({ marks, undo, redo }: Board, changes: Changes): Board {
  const theirs = new Map(changes);
  const rest = (stack: Changes[]) =>
    stack.map((item) => item.filter(([slot]) => !theirs.has(slot))).filter((item) => item.length);
  return { marks: withChanges(marks, changes), undo: rest(undo), redo: rest(redo) };
}

export function withChanges(marks: number[], changes: Changes) {
  const changed = [...marks];
  for (const [slot, value] of changes) changed[slot] = value;
  return changed;
}

export function setTo(slots: Iterable<number>, value: number): Changes {
  return [...slots].map((slot) => [slot, value]);
}

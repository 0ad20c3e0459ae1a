// Marks with their undo history. The server does the same, so a stroke can be shown before it is confirmed.

/** @typedef {[number, number][]} Changes */
/** @typedef {"mark" | "undo" | "redo"} Action */
/** @typedef {import("wire").BoardState} Board */

const HISTORY_DEPTH = 500;

/**
 * The slots that a stroke really changes.
 * @param {Board} board
 * @param {Action} action
 * @param {Changes} wanted
 * @returns {Changes}
 */
export function effectOf(board, action, wanted) {
  if (action === "mark") return wanted.filter(([slot, value]) => board.marks[slot] !== value);
  return board[action].at(-1) ?? [];
}

/**
 * @param {Board} board
 * @param {Action} action
 * @param {Changes} effect
 * @returns {Board}
 */
export function after(board, action, effect) {
  if (!effect.length) return board;
  const marks = withChanges(board.marks, effect);
  /** @type {Changes} */
  const inverse = effect.map(([slot]) => [slot, board.marks[slot]]);
  if (action === "undo") return { marks, undo: board.undo.slice(0, -1), redo: [...board.redo, inverse] };
  const redo = action === "redo" ? board.redo.slice(0, -1) : [];
  return { marks, undo: [...board.undo.slice(1 - HISTORY_DEPTH), inverse], redo };
}

/**
 * After a teammate's stroke, whose slots undo and redo no longer reach.
 * @param {Board} board
 * @param {Changes} changes
 * @returns {Board}
 */
export function afterTeammate({ marks, undo, redo }, changes) {
  const theirs = new Map(changes);
  /** @param {Changes[]} stack */
  const rest = (stack) =>
    stack.map((item) => item.filter(([slot]) => !theirs.has(slot))).filter((item) => item.length);
  return { marks: withChanges(marks, changes), undo: rest(undo), redo: rest(redo) };
}

/**
 * @param {number[]} marks
 * @param {Changes} changes
 */
export function withChanges(marks, changes) {
  const changed = [...marks];
  for (const [slot, value] of changes) changed[slot] = value;
  return changed;
}

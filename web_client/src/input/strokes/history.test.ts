import { expect, test } from "vitest";
import { type Action, after, afterTeammate, type Board, type Changes, effectOf, setTo } from "./history";

const BLANK: Board = { marks: [0, 0, 0], undo: [], redo: [] };

function stroke(board: Board, action: Action, wanted: Changes = []) {
  return after(board, action, effectOf(board, action, wanted));
}

test("a stroke is undone and redone whole, and a new one ends the redoing", () => {
  const marked = stroke(BLANK, "mark", setTo([0, 1], 1));
  const undone = stroke(marked, "undo");
  expect(undone.marks).toEqual([0, 0, 0]);
  expect(stroke(undone, "redo")).toEqual(marked);
  expect(stroke(undone, "mark", [[2, 2]]).redo).toEqual([]);
});

test("a stroke that changes nothing leaves no history", () => {
  for (const action of ["mark", "undo", "redo"] as const) expect(stroke(BLANK, action, [[0, 0]])).toBe(BLANK);
});

test("the history keeps the last 500 strokes", () => {
  let board = BLANK;
  for (let count = 0; count < 510; count++) board = stroke(board, "mark", [[0, 1 + (count % 2)]]);
  expect(board.undo).toHaveLength(500);
});

test("an undo does not reach what a teammate has written since", () => {
  const own = stroke(stroke(BLANK, "mark", setTo([0, 1], 1)), "mark", [[2, 1]]);
  const shared = afterTeammate(own, setTo([1, 2], 2));
  expect(stroke(shared, "undo").marks).toEqual([0, 2, 2]);
});

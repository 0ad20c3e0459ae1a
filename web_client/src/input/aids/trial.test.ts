import { beforeEach, expect, test, vi } from "vitest";
import { emptyStorage } from "../storage.fixture";
import { type Action, after, type Board, type Changes, effectOf, setTo } from "../strokes/history";
import { Trial } from "./trial";

const SEAT = { code: "ROOM", round: 1 };
let board: Board;
let trial: Trial;

function write(action: Action, wanted: Changes = []) {
  const before = board;
  board = after(board, action, effectOf(board, action, wanted));
  trial.wrote(action, before, board);
}

beforeEach(() => {
  vi.stubGlobal("localStorage", emptyStorage());
  board = { marks: [2, 0, 0], undo: [], redo: [] };
  trial = new Trial(SEAT);
  trial.begin();
  write("mark", setTo([0, 1], 1));
});

test("the way back leads to the checkpoint, however often a slot was written", () => {
  write("mark", [[1, 2]]);
  write("mark", [[0, 2]]);
  expect(trial.wayBack(board.marks)).toEqual([[1, 0]]);
});

test("it is shared with other tabs, but not with the next round", () => {
  expect(new Trial(SEAT).wayBack(board.marks)).toHaveLength(2);
  expect(new Trial({ ...SEAT, round: 2 }).open).toBe(false);
});

test("a slot that a teammate has written is theirs, even with the same mark", () => {
  trial.yieldTo([[0, 1]]);
  expect(trial.wayBack(board.marks)).toEqual([[1, 0]]);
});

test("undoing a discard opens the trial again", () => {
  board = after(board, "mark", trial.wayBack(board.marks));
  trial.discarded(board.undo.length);
  write("mark", [[2, 1]]);
  write("undo");
  expect(trial.open).toBe(false);
  write("undo");
  expect(trial.wayBack(board.marks)).toHaveLength(2);
});

test("it works where storage is blocked", () => {
  vi.stubGlobal("localStorage", undefined);
  write("mark", [[2, 1]]);
  expect(trial.wayBack(board.marks)).toHaveLength(3);
});

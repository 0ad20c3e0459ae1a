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

function discard() {
  board = after(board, "mark", trial.wayBack(board.marks));
  trial.discarded(board.undo.length);
}

test("an inner trial is discarded by itself, and Undo brings each back", () => {
  trial.begin();
  write("mark", setTo([1, 2], 2));
  expect(new Trial(SEAT).slotsByLevel(board.marks)).toEqual([[0], [1, 2]]);
  discard();
  expect([trial.level, board.marks]).toEqual([1, [1, 1, 0]]);
  discard();
  expect([trial.level, board.marks]).toEqual([0, [2, 0, 0]]);
  write("undo");
  write("undo");
  expect(trial.slotsByLevel(board.marks)).toEqual([[0], [1, 2]]);
});

test("an inner trial that is kept goes with the outer one, but for what a teammate wrote", () => {
  trial.begin();
  write("mark", setTo([1, 2], 2));
  trial.yieldTo([[0, 1]]);
  trial.keep();
  discard();
  expect([trial.level, board.marks]).toEqual([0, [1, 0, 0]]);
});

test("an earlier release's trial opens, and takes another inside it", () => {
  const value = { round: 1, open: true, tried: { 1: [0, 1] }, discardDepth: 0, at: 5 };
  localStorage.setItem("stonefall.trial.ROOM", JSON.stringify({ format: 1, value }));
  trial = new Trial(SEAT);
  trial.begin();
  expect(trial.slotsByLevel(board.marks)).toEqual([[1], []]);
});

import { expect, test } from "vitest";
import { grid } from "./grid.fixture";
import { CROSS, DARK, DIGIT_BASE, LINE, Slots, WHITE } from "./slots";

// Three cells, two links, and three sets of pencil marks.
const blank = Array(8).fill(0);
const links: [number, number][] = [
  [0, 1],
  [1, 2],
];
const slots = new Slots(grid(3, 1, { links, digits: [2], unshaded: [2], given: blank.with(0, WHITE) }));

test("a change belongs to its cell, or to both ends of its link", () => {
  const changed = (slot: number) => [...slots.changedCells(blank, blank.with(slot, 1))];
  expect([1, 4, 7].map(changed)).toEqual([[1], [1, 2], [2]]);
  expect(slots.changedCells(blank, [...blank]).size).toBe(0);
  expect([...slots.changedCells([], blank)]).toEqual([0, 1, 2]);
});

test("a given cell takes nothing, and only a digit's cell takes a digit", () => {
  expect(slots.cells.map((cell) => slots.accepts(cell, DARK))).toEqual([false, true, false]);
  expect(slots.cells.map((cell) => slots.accepts(cell, DIGIT_BASE + 1))).toEqual([false, false, true]);
});

test("lines, crosses and pencil marks are read from their slots", () => {
  const marks = [WHITE, 0, 0, LINE, CROSS, 0, 0, 0b100000101];
  expect([slots.joined(marks, 1), slots.joined(marks, 1, CROSS)]).toEqual([[0], [2]]);
  expect(slots.pencilled(marks, 2)).toEqual([1, 3, 9]);
});

test("White is only a note until a cell has its two lines, and a cell with a line is not filled", () => {
  expect(slots.undecided([WHITE, WHITE, 5, LINE, 0])).toEqual([1]);
  expect(slots.undecided([WHITE, WHITE, 5, LINE, LINE])).toEqual([]);
  expect([blank, blank.with(3, LINE)].map((marks) => slots.fillable(marks))).toEqual([[1], []]);
});

test("a value is named by its slot's tool", () => {
  const names = [slots.name(1, DARK), slots.name(3, LINE), slots.name(2, 9), slots.name(1, 0)];
  expect(names).toEqual(["Dark", "Line", "7", "undecided"]);
});

import { expect, test } from "vitest";
import { geometryOf } from "./geometry";
import { grid } from "./grid.fixture";

// A wall between cells 0 and 1.
const geometry = geometryOf(grid(3, 3, { walls: [[1, 5]] }));

test("cells are joined through sides, and not through walls or corners", () => {
  expect(geometry.groups([0, 1, 2, 4, 6])).toEqual([[0], [1, 2, 4], [6]]);
  expect(geometry.groups([0, 1, 3, 4])).toHaveLength(1);
  expect(geometry.beside(0)).toEqual([3]);
});

test("a fast drag skips no cell, and one that only clips a cell misses its core", () => {
  expect(geometry.cellsAlong([2.5, 1.5], [-4, 1.5])).toEqual([5, 4, 3]);
  expect(geometry.cellsAlong([0.6, 0.5], [1.6, 1.5])).toEqual([0, 1, 4]);
  expect(geometry.cellsAlong([0.6, 0.5], [1.6, 1.5], 0.6)).toEqual([0, 4]);
});

test("an arrow crosses a wall, and stops at the rim and before a closed cell", () => {
  expect(geometry.step(0, [1, 0])).toBe(1);
  expect(geometry.step(0, [0, -1])).toBe(0);
  expect(geometry.step(0, [0, 1], (cell) => cell !== 3)).toBe(0);
});

test("a point on a side or a corner is near the cells that meet there", () => {
  expect(geometry.cellsNear(geometry.sideMiddle(4, 5))).toEqual([4, 5]);
  expect(geometry.cellsNear([1, 1])).toEqual([0, 1, 3, 4]);
});

test("a clue outside the board widens its box", () => {
  const glyphs = [{ kind: "sum", text: "3", at: [-1, 0.5] as [number, number], cell: null, size: 1 }];
  expect(geometryOf(grid(2, 1, { glyphs })).box).toEqual({ left: -1.5, right: 2, top: 0, bottom: 1 });
});

import { expect, test } from "vitest";
import { geometryOf } from "./geometry";
import { grid } from "./grid.fixture";
import { describeScene, sceneKey, sceneRemarks } from "./scene_words";
import { type Scene, sceneOf } from "./scenes";
import { DARK, LINE, Slots, UNDECIDED } from "./slots";

const drawing = grid(4, 3, {
  links: [[0, 1]],
  glyphs: [
    { kind: "number", text: "3", at: [1.5, 0.5], cell: 1 },
    { kind: "white dot", text: "", at: [1, 0.5], cell: null },
    { kind: "sum", text: "9", at: [-1, 0.5], cell: null },
  ],
});
const view = { drawing, geometry: geometryOf(drawing), slots: new Slots(drawing) };
const LINK = 12;
const said = (parts: Partial<Scene>) => describeScene(view, { ...sceneOf({}), ...parts });

test("many cells are told by rows, and a run by its ends", () => {
  expect(said({ focus: [0, 1, 2, 4, 7, 9] })).toBe(
    "Lit: row 1, columns 1 to 3; row 2, columns 1, 4; row 3, column 2.",
  );
  expect(said({})).toBe("");
});

test("a clue is in a cell, by one, or outside", () => {
  expect(said({ glyphs: [0, 1, 2] })).toBe(
    "Clue: number 3 at row 1, column 2; white dot by row 1, column 1; sum 9 outside the board.",
  );
});

test("rings are told by what they show", () => {
  const rings: Scene["rings"] = [
    [0, DARK],
    [LINK, LINE],
    [5, DARK],
    [2, UNDECIDED],
    [3, null],
  ];
  expect(said({ rings })).toBe(
    "Ringed as Dark: row 1, column 1; row 2, column 2. Ringed as Line: row 1, column 1 to row 1, column 2. " +
      "Ringed as wrong: row 1, column 3. Ringed: row 1, column 4.",
  );
  expect(sceneRemarks(view, sceneOf({ rings }))).toMatchObject({
    "ringed as Dark": [0, 5],
    "ringed as Line": [0, 1],
    "ringed as wrong": [2],
    ringed: [3],
  });
});

test("notes and what is only supposed have words and a key", () => {
  const notes = [
    { cells: [0], text: "123" },
    { cells: [1], text: "", supposed: true },
    { cells: [4, 5], text: "wall" },
  ];
  const scene: Scene = { ...sceneOf({ notes }), supposed: [[6, DARK]] };
  expect(sceneRemarks(view, scene)).toMatchObject({
    "noted 1, 2 or 3": [0],
    "noted no digit if supposed": [1],
    "noted wall": [4, 5],
    "supposed Dark": [6],
  });
  expect(said(scene)).toContain("row 2, column 1 to row 2, column 2, wall. Supposed: row 2, column 3, Dark.");
  expect(sceneKey(scene)).toBe("Small digits: what a cell can still be. Bar: a wall. Violet: only supposed.");
  expect(sceneKey(sceneOf({ focus: [0] }))).toBe("");
});

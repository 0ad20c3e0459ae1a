import { expect, test } from "vitest";
import type { Step } from "wire";
import { scenesOf } from "./scenes";

const step = (chain: object[]) => ({ reason: "So.", changes: [[9, 2]], chain }) as Step;

test("a what-if's marks pile up until it is dismissed, and certain ones stay", () => {
  const scenes = scenesOf(
    step([
      { changes: [[0, 1]] },
      { changes: [[1, 1]], supposed: true },
      { changes: [[2, 2]], supposed: true },
      { changes: [[3, 1]], supposed: true, dismissed: true },
    ]),
  );
  expect(scenes.map(({ supposed }) => supposed.map(([slot]) => slot))).toEqual([[], [1], [1, 2], [3], []]);
  expect(scenes.map(({ rings }) => rings.map(([slot]) => slot))).toEqual([[0], [0], [0], [0], [0, 9]]);
  expect(scenes[4].reason).toBe("So.");
});

test("a supposed note covers the certain one of its place only while it lasts", () => {
  const scenes = scenesOf(
    step([
      { changes: [], notes: [{ cells: [4], text: "123" }] },
      { changes: [], notes: [{ cells: [4], text: "3" }], supposed: true },
    ]),
  );
  expect(scenes.map(({ notes }) => notes.map(({ text }) => text))).toEqual([["123"], ["3"], ["123"]]);
});

import { expect, test } from "vitest";
import type { Drawing } from "wire";
import { grid } from "../../board/grid.fixture";
import { DARK, LINE, WHITE } from "../../board/slots";
import { Finisher } from "./finisher";

test("Dark cells must be one group", () => {
  const finisher = new Finisher(grid(3, 1, { whole_rules: [{ kind: "one Dark group" }] }));
  expect(finisher.rest([DARK, DARK, 0])).toEqual([[2, WHITE]]);
  expect(finisher.rest([DARK, 0, DARK])).toEqual([]);
  expect(finisher.rest([0, 0, 0])).toEqual([]);
});

test("shading is spent once half is Dark and the stones do not fit, where they have to land", () => {
  const finisher = new Finisher(grid(2, 4, { whole_rules: [{ kind: "lands" }] }));
  const isSpent = (signs: string) =>
    finisher.isSpent([...signs].map((sign) => ({ "#": DARK, ".": WHITE })[sign] ?? 0));
  expect(["###?#???", "#####???"].map(isSpent)).toEqual([true, true]);
  // Too few, a board that fits, and a full one, whose faults the server gives.
  expect(["###?????", "####????", "###.#..."].map(isSpent)).toEqual([false, false, false]);
  const joined = new Finisher(grid(3, 1, { whole_rules: [{ kind: "one Dark group" }] }));
  expect(joined.isSpent([DARK, 0, DARK])).toBe(false);
});

test("lines must be one loop, and White is no decision beside it", () => {
  const ring = (x: number) => [x, x + 1, x + 6, x + 5].map((cell, i, all) => [cell, all[(i + 1) % 4]]);
  const links = [...ring(0), ...ring(3)] as Drawing["links"];
  const more = { links, fill: DARK, given: Array(18).fill(0) };
  const finisher = new Finisher(grid(5, 2, { ...more, whole_rules: [{ kind: "one loop" }] }));
  const oneLoop = more.given.map((_, slot) => (slot >= 10 && slot < 14 ? LINE : 0));
  expect(finisher.rest(oneLoop)).toHaveLength(6);
  expect(finisher.rest(more.given.map((_, slot) => (slot >= 10 ? LINE : 0)))).toEqual([]);
  expect(finisher.rest(oneLoop.map((mark, slot) => (slot === 2 ? WHITE : mark)))).toEqual([]);
});

test("undoing a wrong mark finishes, and undoing the fill does not", () => {
  const finisher = new Finisher(grid(2, 1));
  expect(finisher.after("undo", [DARK, 0])).toHaveLength(1);
  expect(finisher.after("undo", [DARK, 0])).toEqual([]);
  expect(finisher.after("mark", [DARK, 0])).toHaveLength(1);
});

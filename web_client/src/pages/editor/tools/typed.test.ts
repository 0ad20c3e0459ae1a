import { expect, test } from "vitest";
import type { ClueEntry } from "wire";
import { afterKey, BACK, LESS, MORE } from "./typed";

const NUMBER: ClueEntry = { name: "Number", form: "number", least: 1, most: 36 };
const LIST: ClueEntry = { name: "Numbers", form: "list", least: 0, most: 11 };

function typed(entry: ClueEntry, ...keys: string[]) {
  return keys.reduce<number[] | null>((numbers, key) => afterKey(entry, numbers, key, true), null);
}

test("digits make a number until it would be too large, and then begin another", () => {
  expect(typed(NUMBER, "1", "2")).toEqual([12]);
  expect(typed(NUMBER, "4", "2")).toEqual([2]);
  expect(typed(NUMBER, "1", "0")).toEqual([10]);
  expect(afterKey(NUMBER, [1], "2", false)).toEqual([2]);
});

test("a number out of range changes nothing", () => {
  expect(typed(NUMBER, "0")).toBeNull();
  expect(typed(NUMBER, "4", "0")).toEqual([4]);
  expect(typed(NUMBER, "1", LESS)).toEqual([1]);
  expect(typed(NUMBER, "3", "6", MORE)).toEqual([36]);
});

test("any number can be reached with no haste, and taken back", () => {
  expect(afterKey(NUMBER, [9], MORE, false)).toEqual([10]);
  expect(typed(NUMBER, MORE)).toEqual([1]);
  expect(typed(NUMBER, "1", "2", BACK)).toEqual([1]);
  expect(afterKey(NUMBER, [12], BACK, false)).toBeNull();
});

test("a list grows while its sum fits, and a 0 stands alone or makes a ten", () => {
  expect(typed(LIST, "1", "1", "3")).toEqual([1, 1, 3]);
  expect(typed(LIST, "1", "3", BACK)).toEqual([1]);
  expect(typed(LIST, "7", "5")).toEqual([5]);
  expect(typed(LIST, "1", "0")).toEqual([10]);
  expect(typed(LIST, "1", "0", MORE)).toEqual([11]);
  expect(typed(LIST, "2", "0")).toEqual([0]);
  expect(typed(LIST, "0", "2")).toEqual([2]);
});

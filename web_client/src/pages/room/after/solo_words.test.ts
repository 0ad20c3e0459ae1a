import { expect, test } from "vitest";
import { endingText, runningText, soloTitle } from "./solo_words";

test("a running game has words only if it is practice", () => {
  expect(runningText({ kind: "daily" })).toBe("");
  expect(runningText({ kind: "own", practice: true, why_practice: "hint" })).toBe(
    "Practice, and not timed. You took a hint.",
  );
});

test("a daily's title has no ISO date", () => {
  expect(soloTitle({ kind: "daily", key: "2040-03-05" })).toMatch(/^The daily of [^-]*2040$/);
});

test("only a solve that counts is a record", () => {
  const ending = (counts: boolean) => endingText({ kind: "collection" }, 1500, counts);
  expect([true, false].map(ending)).toEqual([
    "Solved in 0:01.500. That is your record.",
    "Solved in 0:01.500.",
  ]);
});

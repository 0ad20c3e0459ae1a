import { expect, test } from "vitest";
import type { Review, Stall, Step } from "wire";
import { findingsOf, summaryOf } from "./findings";

const CLEAN: Review = { end_ms: 100_000, marked: true, stalls: [], mistake: null, mistakes: 0 };

function stall(from: number, to: number, more: Partial<Stall> = {}): Stall {
  return { from_ms: from, to_ms: to, strokes: 0, wrong: [], ...more };
}

test("a summary counts the stalls from the racer's own start", () => {
  expect(summaryOf(CLEAN)).toBe("No stall. No wrong mark.");
  expect(summaryOf({ ...CLEAN, marked: false })).toBe("Made no mark.");
  expect(summaryOf({ ...CLEAN, start_ms: 20_000, stalls: [stall(20_000, 40_000)], mistakes: 1 })).toBe(
    "Started at 0:20. One stall took 25% of the time.",
  );
  expect(summaryOf({ ...CLEAN, stalls: [stall(0, 10_000), stall(50_000, 70_000)], mistakes: null })).toBe(
    "The 2 longest stalls took 30% of the time. Wrong marks cannot be told on this chart.",
  );
});

test("findings come in the order of time, and keep the ids that links use", () => {
  const step = { name: "Full column", grade: "easy" } as Step;
  const stalls = [
    stall(70_000, 700_000, { step }),
    stall(0, 59_600, { wrong: [1, 2] }),
    stall(60_000, 60_200),
  ];
  expect(findingsOf({ ...CLEAN, stalls }).map(({ id, title, detail }) => [id, title, detail])).toEqual([
    ["stall-2", "Stalled for 1:00", "2 wrong marks were on the board."],
    ["stall-3", "Stalled for 1\u00a0s", "No step was found."],
    ["stall-1", "Away or stalled for 10:30", "Next step: Full column (easy)."],
  ]);
});

test("a wrong mark says what became of it", () => {
  const mended = { at_ms: 1000, changes: [[3, 1]], mended_ms: 9000, cost_ms: 5000 } as Review["mistake"];
  expect(findingsOf({ ...CLEAN, mistake: mended, mistakes: 2 })).toMatchObject([
    {
      title: "First wrong mark cost 5\u00a0s",
      detail: "Stood for 8\u00a0s. 1 more mistake followed.",
      reason: "The crossed mark is wrong. It stood for 8\u00a0s.",
      wrong: [3],
    },
  ]);
  const left = {
    at_ms: 1000,
    changes: [
      [3, 1],
      [4, 1],
    ],
    mended_ms: null,
    cost_ms: null,
  } as Review["mistake"];
  expect(findingsOf({ ...CLEAN, mistake: left, mistakes: 1 })).toMatchObject([
    {
      title: "Wrong mark",
      to: 100_000,
      reason: "The 2 crossed marks are wrong. The mistake was never put right.",
    },
  ]);
});

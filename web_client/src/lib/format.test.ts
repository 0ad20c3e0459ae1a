import { expect, test } from "vitest";
import { clockTime, duration, exactTime, folded, isolated, sizeText, tallyText } from "./format";

test("a clock shows hours only when there are any, and never less than nothing", () => {
  expect([-5, 59_999, 60_000, 3_723_000].map(clockTime)).toEqual(["0:00", "0:59", "1:00", "1:02:03"]);
  expect(exactTime(61_007)).toBe("1:01.007");
});

test("counts agree with their nouns", () => {
  expect([1, 45, 60, 120].map(duration)).toEqual(["1 second", "45 seconds", "1 minute", "2 minutes"]);
  expect(tallyText({ filled: 7, gaps: 1, overflow: 0 })).toBe("7 filled, 1 gap, 0 over");
});

test("sizes and names read as people write them", () => {
  expect(["6x6", "5x5-3"].map(sizeText)).toEqual(["6×6", "5×5 with 3"]);
  expect(["Zoë", "שרה"].map(isolated)).toEqual(["Zoë", "\u2068שרה\u2069"]);
  expect(folded("Zoë")).toBe("zoe");
});

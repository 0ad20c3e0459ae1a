import { expect, test } from "vitest";
import { closenessText } from "./closeness";

test.each([
  [17, 1, 0, "one gap!"],
  [16, 2, 0, "just 2 gaps!"],
  [18, 0, 1, "one over!"],
  [17, 1, 1, "one gap, one over!"],
  [18, 0, 0, "it fits!"],
  [13, 5, 0, "5 gaps"],
  [18, 0, 4, "4 over"],
  [17, 1, 3, "1 gap, 3 over"],
  [1, 1, 0, "1 gap"],
  [0, 18, 0, "no stones yet"],
])("%i filled, %i gaps and %i over is %s", (filled, gaps, overflow, words) => {
  expect(closenessText({ filled, gaps, overflow })).toBe(words);
});

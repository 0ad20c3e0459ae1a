import { expect, test } from "vitest";
import { bandsOf } from "./heat_scale";

test("every count has one band, and more is darker", () => {
  for (let most = 0; most <= 64; most++) {
    const bands = bandsOf(most);
    const counts = bands.flatMap(({ from, to }) => Array.from({ length: to - from + 1 }, (_, i) => from + i));
    expect(counts).toEqual(Array.from({ length: most }, (_, i) => i + 1));
    expect(bands.every(({ shade }, i) => !i || shade > bands[i - 1].shade)).toBe(true);
  }
});

import { expect, test } from "vitest";
import type { Standing } from "../../parts/race/ranking";
import { closestContest } from "./contest";

const field = (...shares: number[]) =>
  shares.map(
    (done, at) =>
      ({ player: "abcd"[at], done, racer: { status: done < 1 ? "solving" : "solved" } }) as Standing,
  );
const ids = (pair: Standing[]) => pair.map(({ player }) => player).join("");

test("the closest neighbours are shown, but the pair on show has the benefit of the doubt", () => {
  const ranked = field(0.6, 0.5, 0.48);
  expect([[], ["a", "b"]].map((shown) => ids(closestContest(ranked, shown)))).toEqual(["bc", "ab"]);
});

test("the last to solve is shown beside the racer just ahead", () => {
  expect(ids(closestContest(field(1, 1, 0.2), []))).toBe("bc");
});

test("in a knockout only an undecided match is a contest", () => {
  const [a, b, c, d] = field(1, 0.9, 0.3, 0.3);
  expect(
    ids(
      closestContest(
        [a, b, c, d],
        [],
        [
          [a, c],
          [b, d],
        ],
      ),
    ),
  ).toBe("bd");
});

import { expect, test } from "vitest";
import { cheering } from "./cheers";

function cheers() {
  const whom = cheering();
  return (now: number, ids: string, race = "1") =>
    whom(
      now,
      race,
      [...ids].map((id) => ({ id, name: id, place: ids.indexOf(id) + 1, time: now })),
    )
      ?.map(({ id }) => id)
      .join("");
}

test("the winner is cheered alone, and a rush after them together", () => {
  const at = cheers();
  expect([at(0, ""), at(100, "abc"), at(2099, "abcd"), at(2100, "abcdd"), at(6101, "abcd")]).toEqual([
    undefined,
    "a",
    "a",
    "bcd",
    undefined,
  ]);
});

test("whoever had finished before the first look at a race is old news", () => {
  const at = cheers();
  expect([at(0, "a"), at(100, "ab"), at(9000, "c", "2")]).toEqual([undefined, "b", undefined]);
});

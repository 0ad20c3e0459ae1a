import { expect, test } from "vitest";
import type { GenreInfo } from "wire";
import { inGenre, offeredChoice } from "./fresh";

function genre(id: string, first: string, difficulties: Record<string, string[]>): GenreInfo {
  const sizes = Object.keys(difficulties);
  return { id, name: id, sizes, first_size: first, difficulties, faults: {} };
}

const GENRES = [
  genre("karst", "small", { small: ["easy", "hard"], large: ["easy"] }),
  genre("trapezoids", "numbers", { small: ["easy"], large: ["easy"], numbers: ["easy", "hard"] }),
];

test("what is not on offer becomes the default", () => {
  const first = { source: "fresh", genre: "karst", size: "small", difficulty: "easy" };
  expect(offeredChoice(GENRES, { genre: "gone", size: "9x9", difficulty: null })).toEqual(first);
  expect(offeredChoice(GENRES, { size: "large", difficulty: "hard" })).toEqual({ ...first, size: "large" });
});

test("another genre keeps a chosen size, and not one that was only suggested", () => {
  const moved = (size: string) =>
    inGenre(GENRES, offeredChoice(GENRES, { size, difficulty: "hard" }), "trapezoids");
  expect(moved("small")).toMatchObject({ genre: "trapezoids", size: "numbers", difficulty: "hard" });
  expect(moved("large")).toMatchObject({ size: "large", difficulty: "easy" });
});

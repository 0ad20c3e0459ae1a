import { expect, test } from "vitest";
import { listed, rich, sentences, t } from "./messages";

test("a value stays text, whatever it looks like", () => {
  expect(t("{name}'s turn", { name: "<b>{x}</b>" })).toBe("<b>{x}</b>'s turn");
});

test("a tag wraps its words", () => {
  const parts = rich("See <a>the rules</a>.", { a: (words) => ({ words }) });
  expect(parts).toEqual(["See ", { words: ["the rules"] }, "."]);
});

test("lists and sentences leave out what is missing", () => {
  expect(listed(["Ana", null, "Ben", "Cy"])).toBe("Ana, Ben and Cy");
  expect(listed(["6×6", false, "easy", "rated"], "unit")).toBe("6×6, easy, rated");
  expect(sentences("One.", "", "Two.")).toBe("One. Two.");
});

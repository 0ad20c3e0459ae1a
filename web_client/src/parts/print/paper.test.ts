import { expect, test } from "vitest";
import { usualPaper } from "./paper";

test.each([
  ["en-US", "letter"],
  ["fr-ca", "letter"],
  ["zh-Hant-US", "letter"],
  ["en-GB", "a4"],
  ["ja", "a4"],
  ["de-u-ca-gregory", "a4"],
])("%s prints on %s", (locale, paper) => {
  expect(usualPaper(locale)).toBe(paper);
});

import { expect, test } from "vitest";
import { dayState, monthAround } from "./month";

test("a month runs from the Monday of its first week to its last day", () => {
  const ends = (date: string) => [monthAround(date)[0], monthAround(date).at(-1)];
  expect(ends("2040-02-10")).toEqual(["2040-01-30", "2040-02-29"]);
  expect(ends("2040-01-31")).toEqual(["2039-12-26", "2040-01-31"]);
  expect(ends("2040-10-01")).toEqual(["2040-10-01", "2040-10-31"]);
});

test("a day is begun only while its timed attempt is under way", () => {
  const day = { date: "2040-03-05", solved: false, time_ms: null };
  const shown = { date: "2040-03-06", resumes: true, practice: false, unfinished: null };
  const state = (change: object) => dayState(day, { ...shown, ...change })[0];
  expect([state({ unfinished: day.date }), state({ date: day.date })]).toEqual(["begun", "begun"]);
  expect([state({}), state({ date: day.date, practice: true })]).toEqual([undefined, undefined]);
});

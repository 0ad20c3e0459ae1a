import { expect, test } from "vitest";
import type { Result, Series } from "wire";
import { paceDetail, paceVerdict } from "./pace_words";
import { roundNotes, seriesTitle } from "./round_words";

test("a pace is measured against other solvers, or else against par", () => {
  const among = (slower: number) => paceDetail({ others: 5, slower, median_ms: 61_000 });
  expect([0, 2, 5].map(among)).toEqual([
    "You beat none of 5 other solvers. Median: 1:01.",
    "You beat 2 of 5 other solvers. Median: 1:01.",
    "You beat all 5 other solvers. Median: 1:01.",
  ]);
  expect(paceDetail({ par_ms: 30_000, waited_ms: 5 })).toBe(
    "The estimated par is 0:30. Your wait for the start is left out.",
  );
  expect([paceVerdict({ verdict: "fast", others: 5 }), paceVerdict({ verdict: "typical" })]).toEqual([
    "Faster than most",
    "About par",
  ]);
  expect(paceVerdict({ verdict: "fast", shared: true })).toBe("");
});

test("a series has a winner only once it is over, and if one side is ahead", () => {
  const score = (name: string, place: number, points: number) => ({ player: name, name, place, points });
  const series: Series = { rounds: 2, played: 2, scores: [score("Ana", 1, 2), score("Ben", 2, 0)] };
  const teams = [
    { team: 2, place: 1, points: 2 },
    { team: 1, place: 2, points: 0 },
  ];
  expect(seriesTitle(series)).toBe("Ana wins the series");
  expect(seriesTitle({ ...series, teams })).toBe("Team 2 wins the series");
  expect(seriesTitle({ ...series, played: 1 })).toBe("Series: 1 of 2 rounds played");
  expect(seriesTitle({ ...series, scores: [score("Ana", 1, 0)] })).toBe("The series is drawn");
});

test("a computer's time is explained only if it is later than every person's", () => {
  const ana: Result = { player: "a", name: "Ana", place: 1, time_ms: 10, status: "solved" };
  const notes = (time_ms: number) => roundNotes({ results: [ana, { ...ana, bot: true, time_ms }] }, true);
  expect(notes(9)).toBe("");
  expect(notes(11)).toContain("Nobody waits for a computer.");
});

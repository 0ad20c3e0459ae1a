import { expect, test } from "vitest";
import type { Result } from "wire";
import { raceStanding } from "./race_standing";

function result(more: Partial<Result> = {}): Result {
  return { player: "ana", name: "Ana", place: 2, time_ms: 9000, status: "solved", ...more };
}

test("a place counts those who raced, and owns up to computers and a head start", () => {
  const own = result({ head_start_s: 30 });
  const results = [result({ bot: true }), own, result({ reason: "absent" })];
  expect(raceStanding({ results }, own)).toBe("#2 of 2 · 1 computer · 30 s head start");
});

test("in teams it is the team's place, and one shared board has none", () => {
  const [own, mate] = [result({ team: 2 }), result({ team: 2 })];
  const [first, second] = [2, 1].map((team, index) => ({ team, place: index + 1, points: 0, time_ms: 9000 }));
  expect(raceStanding({ results: [own, mate], team_results: [first, second] }, own)).toBe("Team #1 of 2");
  expect(raceStanding({ results: [own, mate], team_results: [first] }, own)).toBe("Solved together");
});

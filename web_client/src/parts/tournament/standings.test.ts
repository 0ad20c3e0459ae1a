import { expect, test } from "vitest";
import { entrant, HOUR, NOW, page, round, standing } from "./samples";
import {
  bracketRounds,
  disqualifiedText,
  noteWriter,
  podiumOf,
  roundsInTable,
  timeWriter,
} from "./standings";

const standings = [standing("Ana", 1, 1), standing("Ben", 2, 0)];
const match = { first: "Ana", second: "Ben", winner: "Ana" };

test("the podium has only those who won something, and nobody while a verdict is due", () => {
  expect(podiumOf(page({ standings }))).toEqual([{ place: 1, name: "Ana", score: "1 point" }]);
  expect(podiumOf(page({ standings, undecided: 1 }))).toEqual([]);
  const knockout = podiumOf(page({ standings, bracket: [{ round: 1, matches: [match] }] }));
  expect(knockout.map(({ score }) => score)).toEqual(["", ""]);
  const teams = [{ team: 1, name: "Reds", place: 1, points: 100, by_round: [] }];
  expect(podiumOf(page({ standings, team_standings: teams }))[0].name).toBe("Reds");
});

test("the bracket runs on to the final, past rounds that will not be played", () => {
  const rounds = [round(1, { state: "ended" }), round(2, { state: "void" }), round(3), round(4), round(5)];
  const drawn = bracketRounds({ rounds, bracket: [{ round: 1, matches: [match, match, match, match] }] });
  expect(drawn.map(({ name, matches }) => `${name}: ${matches.length}`)).toEqual([
    "Round 1: 4",
    "Round 3: 2",
    "Round 4: 1",
  ]);
  expect(bracketRounds({ rounds, bracket: [] })).toEqual([]);
});

test("an evening's table has the rounds that ended, and a contest's all its charts", () => {
  const rounds = [round(1, { state: "ended" }), round(2, { state: "void" }), round(3)];
  const window = { opens_at: NOW, closes_at: NOW + HOUR, duration_s: 60 };
  expect(roundsInTable(page({ rounds }))).toEqual([rounds[0]]);
  expect(roundsInTable(page({ rounds, window }))).toEqual([rounds[2]]);
  expect(roundsInTable(page({ rounds, is_closed: true }))).toEqual([]);
});

test("milliseconds show only where they decide the order", () => {
  const rows = [
    [5, 1100],
    [5, 1900],
    [4, 1950],
    [3, 7000],
    [3, 7000],
  ].map(([points, time]) => standing("", 1, points, time));
  expect(rows.map(timeWriter(rows))).toEqual(["0:01.100", "0:01.900", "0:01", "0:07", "0:07"]);
});

test("a deleted player is not called withdrawn, and at the end nobody is out", () => {
  const entrants = [
    entrant("Ana", { is_out: true }),
    entrant("Ben", { presence: "withdrawn" }),
    entrant("Cy", { presence: "withdrawn", is_deleted: true }),
    entrant("Di", { presence: "removed", is_out: true }),
  ];
  const rows = entrants.map(({ name }) => ({ ...standing(name, 1, 0), team: name === "Ana" ? 1 : null }));
  const notes = (phase: "between" | "finished") =>
    rows.map(noteWriter(page({ entrants, teams: ["Reds"], phase }), "Ana"));
  expect(notes("between")).toEqual(["you · Reds · out", "withdrawn", "profile deleted", "removed"]);
  expect(notes("finished")).toEqual(["you · Reds", "", "profile deleted", "removed"]);
});

test("only a host's disqualification names its player, and only one that mattered is told", () => {
  const struck = (name: string, by: "host" | "operator", changed = true) => ({
    player: name,
    name,
    by,
    changed_result: changed,
  });
  expect(disqualifiedText({ disqualified: [struck("Ana", "host", false)] })).toBe("");
  expect(
    disqualifiedText({
      disqualified: [struck("Ana", "host"), struck("Ben", "host"), struck("Cy", "operator")],
    }),
  ).toBe(
    "The hosts disqualified Ana and Ben. An operator disqualified 1 player. The results are worked out without them.",
  );
});

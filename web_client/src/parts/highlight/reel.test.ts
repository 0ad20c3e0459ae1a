import { expect, test } from "vitest";
import type { Replay, Run } from "wire";
import { captionOf, storyOf } from "./captions";
import { gridOf } from "./grid";
import { CLOSING_MS, frameAt, leaderOf, type Reel, reelOf } from "./reel";

/** Each step is a second of the race and a progress. A run that reaches 1 has solved it. */
function run(name: string, steps: [number, number, object?][], result = {}, stopped?: number) {
  const moves = steps.map(([second, progress, more]) => ({
    ...{ ms: 1000 * second, progress, changes: [], landing: null, decided: 20, correct: 20, ...more },
  }));
  const time = moves.find((move) => move.progress === 1)?.ms ?? null;
  return {
    result: { player: name, name, time_ms: time, ...result },
    moves,
    stopped_ms: stopped,
  } as unknown as Run;
}

function steady(name: string, seconds: number, result = {}) {
  const steps = Array.from({ length: 50 }, (_, i): [number, number] => [
    (seconds * (i + 1)) / 50,
    (i + 1) / 50,
  ]);
  return run(name, steps, result);
}

function cut(runs: Run[], you: string | null = null) {
  const reel = reelOf({ runs } as Replay, you);
  if (!reel) throw new Error("no highlight");
  return reel;
}

const framesOf = (reel: Reel) =>
  Array.from({ length: reel.length / 50 + 1 }, (_, i) => frameAt(reel, 50 * i));
const names = (runs: Run[]) => runs.map(({ result }) => result.name);
const story = (reel: Reel, teams = {}) => storyOf(reel, teams);

const hare = run("Hare", [
  [10, 0.3],
  [20, 0.5],
  [330, 1],
]);
const tortoise = steady("Tortoise", 300);

test("it lasts 20 seconds, never goes back, and ends on the winner's board at the win", () => {
  const reel = cut([tortoise, hare, steady("Snail", 3000)]);
  const frames = framesOf(reel);
  expect(reel.length).toBe(20_000);
  expect(frames.every(({ ms }, i) => !i || ms >= frames[i - 1].ms)).toBe(true);
  expect(frames[0]).toMatchObject({ ms: 0, shot: reel.cast });
  const closing = frameAt(reel, reel.length - CLOSING_MS);
  expect([closing.ms, names(closing.shot)]).toEqual([300_000, ["Tortoise"]]);
  expect(frameAt(reel, reel.closesAt - 1).ms).toBeGreaterThan(299_900);
  expect(names(frameAt(reel, reel.closesAt - 1000).shot)).toEqual(["Tortoise", "Hare"]);
});

test("it slows down for a change of lead and for the finish", () => {
  const reel = cut([tortoise, hare]);
  const shownAround = (second: number) =>
    reel.warp.showAt(1000 * second + 2000) - reel.warp.showAt(1000 * second);
  expect(story(reel)).toBe(
    "2:36: Tortoise takes the lead. Tortoise wins. 5:00.000 · 30.0\u00a0s ahead of Hare.",
  );
  expect(shownAround(156)).toBeGreaterThan(3 * shownAround(100));
  expect(shownAround(297)).toBeGreaterThan(3 * shownAround(100));
});

test("a short race is never slower than life", () => {
  const reel = cut([steady("Ana", 6), steady("Ben", 7)]);
  expect(reel.warp.length).toBe(6000);
  expect(reel.warp.raceAt(2500)).toBeCloseTo(2500);
});

test("whoever is said to lead does, and two who keep passing each other are not each announced", () => {
  const zigzag = (name: string, late: number) =>
    run(
      name,
      Array.from({ length: 50 }, (_, i) => [4 * i + late, (2 * i + late / 2 + 1) / 100]),
    );
  const reel = cut([zigzag("Ben", 2), zigzag("Ana", 0)]);
  expect(reel.beats.length).toBeLessThan(2);
  for (const frame of framesOf(reel).filter(({ part }) => part !== "closing"))
    expect(captionOf(reel, frame, {}).about).toBe(leaderOf(frame.standings));
});

test("a scribbler's wrong marks and someone who has given up do not lead", () => {
  const scribbler = run("Scribbler", [[5, 0.9, { correct: 6 }]]);
  const quitter = run("Quitter", [[5, 0.8]], {}, 100_000);
  const reel = cut([tortoise, scribbler, quitter]);
  expect(names(reel.beats.map((beat) => beat.run))).toEqual(["Tortoise"]);
  expect(reel.beats[0].ms).toBeLessThan(120_000);
});

test("of 64 it shows the winner, you, and whoever took the lead", () => {
  const crowd = Array.from({ length: 60 }, (_, i) => steady(`Racer ${i}`, 310 + i));
  const comet = run("Comet", [[60, 0.6]]);
  const reel = cut([tortoise, ...crowd, comet, run("You", [])], "You");
  expect(reel.cast).toHaveLength(6);
  expect(names(reel.cast)).toEqual(expect.arrayContaining(["Tortoise", "You", "Comet"]));
});

test("a near drop and a full board that is wrong are told, and a wild drop is not", () => {
  const dropping = (gaps: number) => ({ landing: { gaps: Array(gaps).fill(0) } });
  const reel = cut([
    tortoise,
    run("Ana", [[200, 0.1, dropping(1)]]),
    run("Ben", [[100, 0.1, dropping(9)]]),
    run("Cy", [[250, 0.1, { fails: true }]]),
  ]);
  expect(story(reel)).toMatch(
    /^3:20: Ana drops, and leaves one gap. 4:10: Cy fills the board, but it is wrong. T/,
  );
});

test("a race that nobody finished ends at the last move, on whoever got furthest", () => {
  const reel = cut([run("Ana", [[50, 0.2]]), run("Ben", [[10, 0.6]], {}, 20_000)]);
  expect([reel.endMs, names(frameAt(reel, reel.length).shot)]).toEqual([50_000, ["Ben"]]);
  expect(story(reel)).toContain("Nobody finished. Nobody got further than Ben.");
});

test("the first to finish is not said to win if teams score, or if another is level", () => {
  const table = [
    { team: 2, place: 1 },
    { team: 1, place: 2 },
  ];
  expect(story(cut([steady("Ana", 60), steady("Ben", 70)]), { teams: "scored", team_results: table })).toBe(
    "Team 2 wins. Ana finishes first, in 1:00.000.",
  );
  expect(story(cut([steady("Ana", 60), steady("Ben", 60)]))).toBe("A dead heat. 1:00.000.");
});

test("there is none of one board, or of a race with no mark", () => {
  const absent = run("Cy", [], { reason: "absent" });
  for (const runs of [
    [tortoise, absent],
    [run("Ana", []), run("Ben", [])],
  ])
    expect(reelOf({ runs } as Replay, null)).toBeNull();
});

test("boards take the rows that make them largest, and a short row is centred", () => {
  expect(gridOf(4, 1000, 300, 1).map(({ top }) => top)).toEqual([0, 0, 0, 0]);
  expect(gridOf(3, 340, 340, 1).map(({ left }) => left)).toEqual([0, 0.5, 0.25]);
});

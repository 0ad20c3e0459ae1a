import { expect, test } from "vitest";
import type { Replay } from "wire";
import { momentsOf, peoplesEnd } from "./moments";

const landing = { stones: [] };
const move = (ms: number, slot: number, more = {}) => ({
  ms,
  changes: [[slot, 1]],
  decided: slot + 1,
  progress: 0,
  correct: slot + 1,
  landing: null,
  ...more,
});
const replay = {
  drawing: { given: [0, 0] },
  length_ms: 9000,
  runs: [
    {
      result: { player: "ana", status: "solved", time_ms: 5000, head_start_s: 2 },
      moves: [move(1000, 0), move(5000, 1, { landing })],
    },
    {
      result: { player: "ben", status: "gave-up", reason: "left", time_ms: null },
      moves: [move(3000, 0)],
      stopped_ms: 7000,
    },
    { result: { player: "cy", status: "gave-up", reason: "absent", time_ms: null }, moves: [] },
  ],
} as unknown as Replay;

test("a board has the moves made by then, whichever way the replay goes", () => {
  const at = momentsOf(replay);
  expect([9000, 999, 1000, 5000, 0].map((ms) => at(ms, false).boards.ana.marks.join(""))).toEqual([
    "11",
    "00",
    "10",
    "11",
    "00",
  ]);
});

test("a result shows from the moment when it came to be", () => {
  const at = momentsOf(replay);
  const over = (ms: number) => at(ms, false).room.results.map(({ player }) => player);
  expect([0, 5000, 7000].map(over)).toEqual([["cy"], ["ana", "cy"], ["ana", "ben", "cy"]]);
  expect(at(6999, false).racers.ben).toMatchObject({ status: "solving", reason: null });
  expect(at(7000, false).racers.ben).toMatchObject({ status: "gave-up", reason: "left" });
});

test("a racer who waits for another's head start says until when", () => {
  const at = momentsOf(replay);
  expect(at(1999, false).racers).toMatchObject({ ana: { note: "" }, ben: { note: "Starts at 0:02" } });
  expect(at(2000, false).racers).toMatchObject({ ben: { note: "" } });
});

test("stones fall only while it plays", () => {
  const at = momentsOf(replay);
  expect([true, false].map((withDrops) => at(5000, withDrops).boards.ana.landing)).toEqual([landing, null]);
});

test("what has not changed is the same object", () => {
  const at = momentsOf(replay);
  const first = at(2000, true);
  expect(at(2999, true)).toBe(first);
  expect(at(3000, true).boards.ana).toBe(first.boards.ana);
  expect(at(3000, true).boards.ben).not.toBe(first.boards.ben);
});

test("the people's race ends with the last of them, whatever computers did afterwards", () => {
  const computer = { result: { player: "bot-1", bot: true, time_ms: 486_000 }, moves: [] };
  const among = (...runs: unknown[]) => peoplesEnd({ ...replay, length_ms: 486_000, runs } as Replay);
  const [ana, ben, absent] = replay.runs;
  expect([among(ana, computer), among(ana, ben, computer)]).toEqual([5000, 7000]);
  expect([among(absent, computer), among(ana, ben)]).toEqual([486_000, 486_000]);
});

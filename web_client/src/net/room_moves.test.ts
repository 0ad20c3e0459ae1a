import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { model, racer } from "./room_model.fixture";
import { moved, movePlayer, movesIn } from "./room_moves";

const blank = { marks: [0, 0, 0], drops: 0, landing: null, correct: null };
const before = model([racer("Ben"), racer("Ana", { active_at: 1000 })], {
  boards: { Ana: blank, Ben: blank },
});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Plays rows of counts, each a racer and a time. Gives when each was shown. */
function playing(...rows: number[][]) {
  const [began, shown] = [performance.now(), [] as string[]];
  const player = movePlayer((moves) =>
    shown.push(...moves.map((move) => `${move.player} ${performance.now() - began}`)),
  );
  const numbers = rows.flatMap((row) => [...row, 1]);
  player.play(movesIn(before, numbers));
  return { player, shown };
}

test("a row changes one racer's board and counts, and leaves the others' objects alone", () => {
  const after = moved(before, movesIn(before, [1, 70, 25, 2, 1, 3]));
  expect(after.boards.Ben.marks).toEqual([0, 0, 1]);
  expect(after.racers.Ben).toMatchObject({ decided: 1, progress: 0.03, active_at: 1070 });
  expect(after.boards.Ana).toBe(blank);
  expect(blank.marks).toEqual([0, 0, 0]);
});

test("moves are played as far apart as they were made, but a stall is not played again", () => {
  const { shown } = playing([0, 500], [1, 80], [0, 100], [1, 5000]);
  vi.runAllTimers();
  expect(shown).toEqual(["Ana 0", "Ben 80", "Ana 180", "Ben 250"]);
});

test("hurrying one racer's moves leaves the others to their times", () => {
  const { player, shown } = playing([0, 0], [1, 80], [0, 100]);
  player.hurry((move) => move.player === "Ana");
  vi.runAllTimers();
  expect(shown).toEqual(["Ana 0", "Ana 0", "Ben 80"]);
});

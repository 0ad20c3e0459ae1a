import { expect, test } from "vitest";
import type { Replay } from "wire";
import { scheduleOf } from "./schedule";

function replayOf(...times: (number | null)[]) {
  const runs = times.map((time_ms, index) => ({ result: { time_ms }, moves: [{ ms: 9000 - 1000 * index }] }));
  return { length_ms: 900_000, runs } as unknown as Replay;
}

test("a race begins just before its first mark, and waits only for those who are close", () => {
  expect(scheduleOf(replayOf(60_000, 64_000, 70_000, 300_000, null))).toEqual({
    from: 4000,
    to: 70_000,
    speed: 1,
  });
});

test.each([135_000, 224_000, 400_000, 900_000])("a win after %i ms takes a minute or two", (win) => {
  const { speed } = scheduleOf(replayOf(win, win));
  expect(win / speed).toBeGreaterThan(60_000);
  expect(win / speed).toBeLessThan(120_000);
});

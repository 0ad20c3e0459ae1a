import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { emptyStorage } from "../storage.fixture";
import { Outbox } from "./outbox";

const stroke = (seq: number, round = 1) => ({ type: "stroke", round, pen: "a", seq }) as never;

beforeEach(() => {
  vi.stubGlobal("localStorage", emptyStorage());
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test("another tab finds the strokes in order, even if the clock was set back", () => {
  const outbox = new Outbox("ROOM", 1);
  for (const seq of [1, 2, 3]) {
    outbox.add(stroke(seq));
    vi.setSystemTime(Date.now() - 5000);
  }
  outbox.remove(stroke(2));
  expect(new Outbox("ROOM", 1).load()).toEqual([stroke(1), stroke(3)]);
});

test("a past round's strokes are thrown away, and another room's only once no room can be left", () => {
  new Outbox("ROOM", 1).add(stroke(1));
  new Outbox("OTHER", 1).add(stroke(1));
  expect(new Outbox("ROOM", 2).load()).toEqual([]);
  expect(Object.keys(localStorage)).toEqual(["stonefall.outbox.OTHER.a.1"]);
  vi.advanceTimersByTime(91 * 24 * 3600 * 1000);
  new Outbox("ROOM", 2).load();
  expect(Object.keys(localStorage)).toEqual([]);
});

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Progress } from "wire";
import { model, racer, room } from "../../net/room_model.fixture";
import { MomentQueue } from "./moment_queue";
import { type Moment, momentsBetween } from "./moments";

const NEAR = { drops: 1, tally: { filled: 7, gaps: 1, overflow: 0 } };
const FAR = { drops: 1, tally: { filled: 2, gaps: 6, overflow: 0 } };

function kinds(change: Partial<Progress>, { others = 0, you = "" } = {}) {
  const rest = Array.from({ length: others }, (_, index) => racer(`r${index}`));
  const result = { player: "Ben", name: "Ben", place: 1, time_ms: 900, status: "solved" as const };
  const now = { you, room: room({ results: change.status === "solved" ? [result] : [] }) };
  const moments = momentsBetween(model([racer("Ben"), ...rest]), model([racer("Ben", change), ...rest], now));
  return moments.map(({ kind }) => kind).join();
}

test("a rival's drop, failed board and finish are moments, and one's own are not", () => {
  const changes = [FAR, NEAR, { fails: 1 }, { ...NEAR, status: "solved" as const }, { decided: 3 }];
  expect(changes.map((change) => kinds(change))).toEqual(["drop", "near", "failed", "finish", ""]);
  expect(kinds(NEAR, { you: "Ben" })).toBe("");
});

test("a drop of nothing is no moment, nor a plain one in a large field", () => {
  expect(kinds({ drops: 1, tally: { filled: 0, gaps: 8, overflow: 0 } })).toBe("");
  expect([FAR, NEAR].map((drop) => kinds(drop, { others: 20 }))).toEqual(["", "near"]);
});

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const moment = (kind: Moment["kind"], player: string) => ({ kind, player, name: player }) as Moment;

function watched() {
  const [queue, seen] = [new MomentQueue(), [] as string[]];
  queue.shown.subscribe((entry) => entry && seen.push(`${entry.moment.kind} ${entry.moment.player}`));
  return { queue, seen };
}

test("a finish cuts in, the rest wait by weight, and stale ones are dropped", () => {
  const { queue, seen } = watched();
  queue.add([moment("drop", "a"), moment("drop", "b")]);
  queue.add([moment("near", "c"), moment("finish", "d")]);
  vi.runAllTimers();
  expect([seen, queue.shown.value]).toEqual([["drop a", "finish d", "near c"], null]);
});

test("a racer's finish takes the place of their drop that was waiting", () => {
  const { queue, seen } = watched();
  queue.add([moment("near", "a"), moment("near", "b")]);
  queue.add([moment("finish", "b")]);
  vi.runAllTimers();
  expect(seen).toEqual(["near a", "finish b"]);
});

test("dropping every second is shown only every ten", () => {
  const { queue, seen } = watched();
  for (let second = 0; second < 25; second++) {
    queue.add([moment("near", "a")]);
    vi.advanceTimersByTime(1000);
  }
  expect(seen).toHaveLength(3);
});

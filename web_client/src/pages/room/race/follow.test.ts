import { expect, test } from "vitest";
import type { BoardView } from "wire";
import { model, racer, room } from "../../../net/room_model.fixture";
import { boardToShow, finisherToShow } from "./follow";

const board = (left: number): BoardView => ({ marks: [], drops: 0, landing: null, correct: 0, left });
const race = (ana: number, ben: number) =>
  model([racer("Ana"), racer("Ben"), racer("Cy")], { boards: { Ana: board(ana), Ben: board(ben) } });

test("the view swaps only for a clear lead", () => {
  expect(boardToShow(race(0.5, 0.48), [], "Ana")).toBe("Ana");
  expect(boardToShow(race(0.5, 0.4), [], "Ana")).toBe("Ben");
});

test("at the line a small lead is enough", () => {
  expect(boardToShow(race(0.08, 0.05), [], "Ana")).toBe("Ben");
});

test("a wish counts only for a board that can be seen", () => {
  expect(boardToShow(race(0.9, 0.1), ["Cy", null, "Ana"], null)).toBe("Ana");
  expect(boardToShow(model([racer("Ana")]), ["Ana"], null)).toBeNull();
});

test("a finisher is shown for a moment, and the winner in the end", () => {
  const results = [{ player: "Ana", name: "Ana", place: 1, time_ms: 9000, status: "solved" as const }];
  expect([10_000, 13_000].map((now) => finisherToShow(room({ results }), now))).toEqual(["Ana", undefined]);
  expect(finisherToShow(room({ results, phase: "finished" }), 99_000)).toBe("Ana");
});

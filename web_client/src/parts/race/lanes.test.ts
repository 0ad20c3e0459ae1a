import { expect, test } from "vitest";
import { model, racer } from "../../net/room_model.fixture";
import { type LaneOrder, lanesOf, standingOf } from "./lanes";
import { ranking } from "./ranking";

const field = (...decided: number[]) =>
  ranking(model(decided.map((cells, index) => racer(`r${index}`, { decided: cells }))));
const players = (lanes: LaneOrder[]) => lanes.map(({ player }) => player).join(" ");
const TWELVE = field(12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1);

test("a racer is among the leader and the nearest, of whom a phone shows four lanes", () => {
  const lanes = lanesOf(TWELVE, "r7");
  expect(players(lanes)).toBe("r0 r4 r5 r6 r7 r8 r9 r10");
  expect(lanes.filter(({ isFar }) => !isFar).map(({ place }) => place)).toEqual([1, 7, 8, 9]);
  expect(players(lanesOf(TWELVE, "r0").filter(({ isFar }) => !isFar))).toBe("r0 r1 r2 r3");
});

test("a spectator has every lane", () => {
  expect(lanesOf(TWELVE, null).filter(({ isFar }) => !isFar)).toHaveLength(12);
});

test("to draw level is not to overtake, and then nobody leads", () => {
  const level = lanesOf(field(3, 3), "r0", ["r1", "r0"]);
  expect([players(level), level.some(({ isLeader }) => isLeader)]).toEqual(["r1 r0", false]);
  expect(lanesOf(field(4, 3), "r0", ["r1", "r0"])[0]).toMatchObject({ player: "r0", isLeader: true });
});

test("nobody has a place until someone has got somewhere, or with no rival", () => {
  expect(standingOf(field(0, 0, 0), "r0")).toMatchObject({ place: undefined, news: "3 racers" });
  expect(standingOf(field(5), "r0")).toMatchObject({ place: undefined, news: "1 racer" });
  expect(standingOf(field(1, 1, 2), "r0")).toMatchObject({
    text: "You are joint 2nd of 3",
    news: "r2 leads",
  });
  expect(standingOf(field(2, 2, 1), "r2")).toMatchObject({ place: 3, news: "Neck and neck" });
});

import { computed, signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import type { Result } from "wire";
import { model, racer, room } from "../../net/room_model.fixture";
import { ranking } from "./ranking";
import { heldRanking, type RunningOrder, runningOrder } from "./running_order";

const field = (...decided: number[]) => decided.map((cells, index) => racer(`r${index}`, { decided: cells }));
const players = ({ cards }: RunningOrder) => cards.map(({ player }) => player).join(" ");
const finish = (player: string, time: number): Result => ({
  player,
  name: player,
  place: 1,
  time_ms: time,
  status: "solved",
});

afterEach(() => vi.useRealTimers());

test("finishers come by time, then solvers by progress, and all who stopped share the last place", () => {
  const racers = [
    racer("quit", { status: "gave-up", decided: 15 }),
    racer("absent", { has_chart: false }),
    ...field(2, 9, 9),
    ...["slow", "fast"].map((name) => racer(name, { status: "solved" })),
  ];
  const ranked = ranking(
    model(racers, { room: room({ results: [finish("slow", 9000), finish("fast", 5000)] }) }),
  );
  expect(ranked.map(({ player, place }) => `${place} ${player}`).join(", ")).toBe(
    "1 fast, 2 slow, 3 r1, 3 r2, 5 r0, 6 quit, 6 absent",
  );
});

test("in a small race a racer sees the others, in the order of their seats and with no places", () => {
  const order = runningOrder(model(field(1, 2, 9), { you: "r1" }), ranking);
  expect([order.layout, order.heading, players(order), order.cards[0].place]).toEqual([
    "rows",
    "",
    "r0 r2",
    undefined,
  ]);
});

test("in a large race a racer sees the leader and the nearest, of whom a phone shows four", () => {
  const order = runningOrder(model(field(12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1), { you: "r7" }), ranking);
  expect([order.layout, order.heading, players(order)]).toEqual([
    "near",
    "You are 8th of 12",
    "r0 r4 r5 r6 r8 r9 r10",
  ]);
  expect(order.cards.filter(({ isFar }) => !isFar).map(({ place }) => place)).toEqual([1, 6, 7, 9]);
});

test("nobody has a place until someone has got somewhere, and equals are joint", () => {
  const headingOf = (...decided: number[]) => runningOrder(model(field(...decided), { you: "r0" })).heading;
  expect(headingOf(0, 0, 0, 0, 0, 0)).toBe("6 racers");
  expect(headingOf(1, 1, 2, 0, 0, 0)).toBe("You are joint 2nd of 6");
});

test("a spectator's tiles are ranked, and a replay's stay where they are", () => {
  const race = model(field(1, 2, 3, 4, 5, 6));
  expect(players(runningOrder(race, ranking))).toBe("r5 r4 r3 r2 r1 r0");
  expect([runningOrder(race).layout, players(runningOrder(race))]).toEqual(["tiles", "r0 r1 r2 r3 r4 r5"]);
});

test("places hold for a second, but a finish shows at once", () => {
  vi.useFakeTimers();
  const [race, rank] = [signal(model(field(2, 1))), heldRanking()];
  const leader = computed(() => rank(race.value)[0].player);
  expect(leader.value).toBe("r0");
  race.value = model(field(2, 3));
  expect(leader.value).toBe("r0");
  vi.advanceTimersByTime(1000);
  expect(leader.value).toBe("r1");
  race.value = model(field(2, 3), { room: room({ results: [finish("r0", 5000)] }) });
  expect(leader.value).toBe("r0");
});

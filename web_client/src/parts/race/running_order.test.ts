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

test("with open boards a solver gets the others' tiles, and a finisher everyone's rows", () => {
  const solving = runningOrder(model(field(1, 2, 9), { you: "r1" }), ranking);
  expect([solving.isTiled, players(solving)]).toEqual([true, "r2 r0"]);
  const racers = [...field(1, 2), racer("me", { status: "solved" })];
  const done = runningOrder(
    model(racers, { you: "me", room: room({ results: [finish("me", 1)] }) }),
    ranking,
  );
  expect([done.isTiled, players(done)]).toEqual([false, "me r1 r0"]);
});

test("a spectator's tiles are ranked, and a replay's stay where they are", () => {
  const race = model(field(1, 2, 3, 4, 5, 6));
  expect(players(runningOrder(race, ranking))).toBe("r5 r4 r3 r2 r1 r0");
  expect([runningOrder(race).isTiled, players(runningOrder(race))]).toEqual([true, "r0 r1 r2 r3 r4 r5"]);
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

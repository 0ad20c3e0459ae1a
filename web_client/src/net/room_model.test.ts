import { expect, test } from "vitest";
import type { Update } from "wire";
import { hasOutcome, isSolving, updated } from "./room_model";
import { DRAWING, model, racer, room } from "./room_model.fixture";

const NOTHING = { type: "update", now: 0, reset: false, room: null, drawing: null } as const;
const update = (more: Partial<Update>): Update => ({
  ...NOTHING,
  racers: {},
  boards: {},
  chat: [],
  feed: [],
  ...more,
});
const person = (id: string, ready = false) => ({ id, name: id, racing: true, ready, online: true });
const line = (id: number) => ({ id, player: "Ana", name: "Ana", text: "Hello", at: 0 });

test("a racer's progress leaves all else the same objects", () => {
  const before = model([racer("Ana"), racer("Ben")], { chat: [line(1)] });
  const after = updated(before, update({ racers: { Ben: racer("Ben", { decided: 3 }) } }), null);
  expect(after.racers.Ben.decided).toBe(3);
  expect(after.racers.Ana).toBe(before.racers.Ana);
  for (const part of ["room", "drawing", "chat", "feed"] as const) expect(after[part]).toBe(before[part]);
});

test("a reset forgets all but the drawing of the same round", () => {
  const before = model([racer("Ana")], { chat: [line(1)] });
  const again = { reset: true, drawing: { ...DRAWING } };
  const after = updated(before, update({ ...again, room: room() }), null);
  expect([after.racers, after.chat]).toEqual([{}, []]);
  expect(after.drawing).toBe(DRAWING);
  expect(updated(before, update({ ...again, room: room({ round: 2 }) }), null).drawing).toBe(again.drawing);
});

test("watchers who change keep their places, newcomers go last, and a new room keeps them", () => {
  const watcher = (id: string, ready = false) => ({ ...person(id, ready), racing: false });
  const before = model([], {
    room: room({ host: "Ana", people: [person("Eve"), ...["Ana", "Ben", "Cy"].map((id) => watcher(id))] }),
  });
  const watchers = { left: ["Ben"], changed: [watcher("Di"), watcher("Ana", true)], spectators: 2 };
  const after = updated(before, update({ watchers }), "Ana");
  expect(after.room.people.map(({ id }) => id)).toEqual(["Eve", "Ana", "Cy", "Di"]);
  expect([after.me?.ready, after.hosting, after.room.spectators]).toEqual([true, true, 2]);
  const later = updated(after, update({ room: room({ people: [person("Flo")] }) }), "Ana");
  expect(later.room.people.map(({ id }) => id)).toEqual(["Flo", "Ana", "Cy", "Di"]);
});

test("a held chat line takes its place, and the last hundred are kept", () => {
  const before = model([], { chat: Array.from({ length: 100 }, (_, index) => line(2 * index)) });
  const ids = updated(before, update({ chat: [line(3)] }), null).chat.map(({ id }) => id);
  expect([ids.length, ids.slice(0, 3)]).toEqual([100, [2, 3, 4]]);
});

test("a racer has an outcome once they stop, and a spectator once the race does", () => {
  const racers = [racer("Ana"), racer("Ben", { status: "gave-up" })];
  const viewers = ["Ana", "Ben", null].map((you) => model(racers, { you }));
  expect(viewers.map(isSolving)).toEqual([true, false, false]);
  expect(viewers.map(hasOutcome)).toEqual([false, true, false]);
  expect(hasOutcome(model(racers, { room: room({ phase: "finished" }) }))).toBe(true);
});

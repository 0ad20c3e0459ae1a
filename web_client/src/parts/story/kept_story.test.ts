import { beforeEach, expect, test, vi } from "vitest";
import type { BoardView, Happening } from "wire";
import type { Model } from "../../net/room_model";
import { model, racer, room } from "../../net/room_model.fixture";
import { inThisTab } from "./kept_story";
import { RaceStory } from "./race_story";

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("sessionStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
});

const GAVE_UP: Happening = { id: 1, at: 500, player: "Cem", kind: "gave-up", tally: null };

/** Ben leads, and Ana has a wrong mark. */
function race(more: Partial<Model> = {}) {
  const racers = [racer("Ana"), racer("Ben", { progress: 0.5 }), racer("Cem", { status: "gave-up" })];
  return model(racers, { boards: { Ana: { wrong: [3] } as BoardView }, feed: [GAVE_UP], ...more });
}

function watched() {
  const story = new RaceStory(inThisTab);
  story.follow(model([racer("Ana"), racer("Ben"), racer("Cem")]), 0);
  for (const now of [1000, 3000, 4000]) story.follow(race(), now);
  return story.lines;
}

test("after a reload every line is back, and none is told twice", () => {
  const lines = watched();
  expect(lines.map(({ kind }) => kind)).toEqual(["gave-up", "lead", "blunder"]);
  const again = new RaceStory(inThisTab);
  expect([5000, 20_000].flatMap((now) => again.follow(race(), now))).toEqual([]);
  expect(again.lines).toEqual(lines);
  again.follow(race({ boards: { Ana: { wrong: [] as number[] } as BoardView } }), 21_000);
  expect(again.lines.at(-1)?.kind).toBe("mended");
  expect(new Set(again.lines.map(({ id }) => id)).size).toBe(4);
});

test("another round begins with no lines", () => {
  watched();
  const again = new RaceStory(inThisTab);
  again.follow(race({ room: room({ round: 2 }), feed: [] }), 5000);
  expect(again.lines).toEqual([]);
});

test("someone who was deleted meanwhile loses their name, in storage too", () => {
  watched();
  const again = new RaceStory(inThisTab);
  again.follow(race({ racers: { ...race().racers, Ben: racer("Anonymous", { progress: 0.5 }) } }), 5000);
  expect(again.lines[1].name).toBe("Anonymous");
  expect(sessionStorage.getItem("stonefall.stories")).not.toContain('"name":"Ben"');
});

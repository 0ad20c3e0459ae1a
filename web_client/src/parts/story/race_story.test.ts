import { expect, test } from "vitest";
import type { Happening, Progress } from "wire";
import type { Model } from "../../net/room_model";
import { RaceStory } from "./race_story";
import { type StoryLine, storyText } from "./story_line";

type Racer = Partial<Progress> & { correct?: number; wrong?: number[]; time?: number };

/** A race of 100 cells that starts at 0. Each racer's id is their name. */
function race(racers: Record<string, Racer>, feed: Partial<Happening>[] = [], room = {}) {
  const all = Object.entries(racers);
  const each = (part: (racer: Racer, name: string) => object) =>
    Object.fromEntries(all.map(([name, racer]) => [name, part(racer, name)]));
  const results = all.flatMap(([player, { time }]) => (time ? { player, time_ms: time } : []));
  return {
    room: {
      code: "A",
      round: 1,
      phase: "racing",
      starts_at: 0,
      cells: 100,
      options: {},
      people: [],
      results,
      ...room,
    },
    racers: each((racer, name) => ({
      name,
      status: racer.time ? "solved" : "solving",
      online: true,
      progress: (racer.correct ?? 0) / 100,
      ...racer,
    })),
    boards: each(({ correct = 0, wrong = [] }) => ({ correct, wrong })),
    feed: feed.map((happening, id) => ({ id, at: 0, ...happening })),
  } as unknown as Model;
}

const said = (line: StoryLine) => [storyText(line, (name) => name)].flat(2).join("");

function listener() {
  const story = new RaceStory();
  return (model: Model, now: number) => story.follow(model, now).map(said);
}

test("a lead is told once it has been held, and not of whoever led at the first look", () => {
  const told = listener();
  expect(told(race({ Ana: { correct: 10 }, Ben: {} }), 0)).toEqual([]);
  expect(told(race({ Ana: { correct: 10 }, Ben: { correct: 11 } }), 1000)).toEqual([]);
  const passed = race({ Ana: { correct: 10 }, Ben: { correct: 20 } });
  expect([5000, 6999, 7000, 20_000].map((now) => told(passed, now))).toEqual([
    [],
    [],
    ["Ben takes the lead"],
    [],
  ]);
});

test("a slip of the hand is not told, but a blunder and its mending are", () => {
  const told = listener();
  const [right, wrong] = [race({ Ana: {} }), race({ Ana: { wrong: [1, 2] } })];
  expect([told(wrong, 0), told(right, 2000), told(wrong, 3000), told(wrong, 5999)].flat()).toEqual([]);
  expect(told(wrong, 6000)).toEqual(["Ana has gone wrong: 2 marks"]);
  expect(told(right, 7000)).toEqual(["Ana has mended the mistake"]);
});

test("a stall is told once, and not of someone who is away", () => {
  const told = listener();
  const model = race({ Ana: { active_at: 5000 }, Ben: { online: false } });
  expect([34_999, 35_000, 90_000].map((now) => told(model, now))).toEqual([
    [],
    ["Ana has been stuck for 0:30"],
    [],
  ]);
});

test("in a large field only the front's troubles are told, one at a time", () => {
  const told = listener();
  const model = race(Object.fromEntries([..."ABCDEFGHIJ"].map((name, at) => [name, { correct: 50 - at }])));
  const lines = Array.from({ length: 10 }, (_, turn) => told(model, 30_000 + 4000 * turn));
  expect(lines.map((each) => each.map((line) => line[0]).join())).toEqual([..."ABCDEF", "", "", "", ""]);
});

test("drops, finishes and exits are whole sentences", () => {
  const model = race({ Ana: { time: 900 }, Ben: { status: "gave-up", reason: "removed" }, Cy: {} }, [
    { player: "Cy", kind: "drop", tally: { filled: 3, gaps: 1, overflow: 0 } },
    { player: "Ana", kind: "solved" },
    { player: "Ben", kind: "gave-up" },
  ]);
  expect(listener()(model, 1000)).toEqual(["Cy dropped: one gap!", "Ana finished 1st", "Ben was removed"]);
});

test("a computer that is played out at the end would have finished", () => {
  const room = { phase: "finished", people: [{ id: "Bot", bot: true }] };
  const model = race({ Bot: { time: 70_000 } }, [{ player: "Bot", kind: "solved", at: 9000 }], room);
  expect(listener()(model, 9000)).toEqual(["Bot would have finished in 1:10"]);
});

test("a deleted racer's name leaves the lines, and a new round has none", () => {
  const [story, feed] = [new RaceStory(), [{ player: "Ana", kind: "solved" as const }]];
  story.follow(race({ Ana: { time: 900 } }, feed), 1000);
  story.follow(race({ Ana: { time: 900, name: "Anonymous" } }, feed), 2000);
  expect(story.lines.map(said)).toEqual(["Anonymous finished"]);
  story.follow(race({ Ana: {} }, [], { round: 2 }), 3000);
  expect(story.lines).toEqual([]);
});

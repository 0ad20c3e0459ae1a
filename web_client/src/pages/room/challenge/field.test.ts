import { expect, test } from "vitest";
import type { Rival } from "wire";
import { model, racer, room } from "../../../net/room_model.fixture";
import { lanesOf, standingOf } from "../../../parts/race/lanes";
import { momentsBetween } from "../../../parts/race/moments";
import { ranking } from "../../../parts/race/ranking";
import { RaceStory } from "../../../parts/story/race_story";
import { fieldOf, withField } from "./field";
import { gapsText, runsToBeat } from "./words";

const TALLY = { filled: 7, gaps: 1, overflow: 1 };

/** They are a quarter done at half time, and drop then. */
function rival(name: string, seconds: number, hasTrail = true): Rival {
  const time = 1000 * seconds;
  const trail = [
    { ms: time / 2, decided: 4, tally: TALLY, progress: 0.25, fails: false },
    { ms: time, decided: 16, tally: TALLY, progress: 1, fails: false },
  ];
  return { player: name, name, time_ms: time, trail: hasTrail ? trail : null };
}

const solving = (progress: number) => model([racer("Ana", { progress })], { you: "Ana" });
const CROWD = Array.from({ length: 200 }, (_, index) => rival(`R${index}`, 10 + index, index % 28 === 0));

test("each rival is as far as they were after the same time, and their finish is a moment", () => {
  const field = [rival("Ben", 10), rival("Cy", 30)];
  const [before, after] = [9000, 10_000].map((ms) => withField(solving(0.1), field, ms));
  expect(ranking(before).map(({ player, done }) => [player, done])).toEqual([
    ["Ben", 0.25],
    ["Ana", 0.1],
    ["Cy", 0],
  ]);
  expect(momentsBetween(before, after)).toMatchObject([
    { kind: "finish", name: "Ben", place: 1, time: 10_000 },
  ]);
});

test("a crowd has a handful of lanes, and all of it counts towards one's place", () => {
  const ranked = ranking(withField(solving(0.999), CROWD, 59_000));
  expect(standingOf(ranked, "Ana")).toMatchObject({ place: 51, count: 201, news: "50 of 201 finished" });
  const lanes = lanesOf(ranked, "Ana").map(({ player }) => player);
  expect(lanes).toEqual(["R0", "R28", "Ana", "R56", "R84", "R112", "R140", "R168"]);
});

test("nobody leads on an estimate", () => {
  for (let ms = 5000; ms < 12_000; ms += 500)
    expect(ranking(withField(solving(0), CROWD, ms))[0]).toMatchObject({ player: "R0", place: 1 });
});

test("one's own run is a rival only in practice", () => {
  const names = (isPractice: boolean) =>
    fieldOf([rival("Ben", 20), rival("Ana", 10)], "Ana", isPractice).map(({ name }) => name);
  expect([names(false), names(true)]).toEqual([["Ben"], ["You, earlier", "Ben"]]);
});

test("the feed tells the whole race on one clock, with a pause left out", () => {
  const results = [{ player: "Ana", name: "Ana", place: 1, time_ms: 20_000, status: "solved" as const }];
  const over = model([racer("Ana", { status: "solved" })], {
    you: "Ana",
    room: room({ phase: "finished", results, paused_ms: 60_000 }),
    feed: [{ id: 0, at: 80_000, player: "Ana", kind: "solved" }],
  });
  const race = withField(over, [rival("Ben", 10), rival("Cy", 20), rival("Dee", 50)], 80_000);
  const story = new RaceStory();
  story.follow(race, 80_000);
  expect(
    story.lines.map((line) => [line.ms / 1000, line.name, "place" in line ? line.place : line.kind]),
  ).toEqual([
    [5, "Ben", "drop"],
    [10, "Ben", 1],
    [10, "Cy", "drop"],
    [20, "Ana", 2],
    [20, "Cy", 2],
    [25, "Dee", "drop"],
    [50, "Dee", 4],
  ]);
  expect(story.follow(race, 81_000)).toEqual([]);
});

test("a time is held against the fastest of the others, and against the sender", () => {
  const [ana, ben, cy] = [rival("Ana", 1), rival("Ben", 2), rival("Cy", 3)];
  const top = [ana, ben, cy].map((run, index) => ({ ...run, rank: index + 1, code: null }));
  const text = (time: number, sender: Rival) => gapsText(time, runsToBeat({ table: { top }, sender }, "Ana"));
  expect([text(2500, cy), text(2000, ben), text(1000, ana)]).toEqual([
    "Ben was faster by 0:00.500. You beat Cy by 0:00.500.",
    "You tied with Ben.",
    "You beat Ben by 0:01.000.",
  ]);
});

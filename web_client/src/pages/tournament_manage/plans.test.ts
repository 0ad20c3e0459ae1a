import { expect, test } from "vitest";
import type { GenreInfo, Programme } from "wire";
import { Draft, type Edits } from "./draft";
import {
  canMove,
  changesIn,
  fieldsOf,
  planIn,
  type RoundField,
  type SettingName,
  settingsOf,
  takesRounds,
} from "./plans";
import { programmeOf } from "./programme.fixture";

const STOSTONE: Partial<GenreInfo> = {
  id: "stostone",
  sizes: ["6x6"],
  first_size: "6x6",
  difficulties: { "6x6": ["easy"] },
};
const WINDOW = { opens_at: 1_000_017, closes_at: 9_000_017, duration_s: 100 };

function changes(programme: Programme, edits: Edits<SettingName>) {
  const draft = new Draft("settings", () => settingsOf(programme));
  draft.enter(edits);
  return changesIn(draft, programme);
}

function plan(programme: Programme, key: string, edits: Edits<RoundField>) {
  const round = programme.rounds.find((each) => each.key === key);
  const draft = new Draft("round", () => fieldsOf(round, programme, "pebble"));
  draft.enter(edits);
  return planIn(draft, round, [STOSTONE as GenreInfo]);
}

test("only the edited settings are sent", () => {
  expect(changes(programmeOf([{}]), { public: "on", teams: "Flint\n \nSlate\n" })).toEqual({
    public: true,
    teams: ["Flint", "Slate"],
  });
});

test("there are no teams, or two to eight", () => {
  expect(changes(programmeOf([{}], { teams: ["A", "B"] }), { teams: "" })).toEqual({ teams: [] });
  expect(() => changes(programmeOf([{}]), { teams: "Flint, Slate" })).toThrow("Give two teams or more");
  expect(() => changes(programmeOf([{}]), { teams: [..."123456789"].join("\n") })).toThrow("these are 9");
});

test("a contest's times that were left alone keep their seconds", () => {
  const contest = programmeOf([{}], { window: WINDOW });
  expect(changes(contest, { minutes: "2.5" }).window).toEqual({
    opens_at: null,
    closes_at: 9_000_017,
    duration_s: 150,
  });
  expect(changes(contest, { title: "Open" })).toEqual({ title: "Open" });
  expect(changes(contest, { format: "rounds" })).toEqual({ window: null });
});

test("a new round is like the last one for points, and is sent whole", () => {
  const programme = programmeOf([{ time_limit_s: 90, weight: 3 }, { weight: 0 }, { knockout: true }]);
  expect(plan(programme, "", {})).toEqual({
    title: "",
    cut: null,
    time_limit_s: 90,
    knockout: false,
    weight: 1,
    chart: { source: "fresh", genre: "stostone", size: "6x6", difficulty: "easy" },
  });
});

test("a round's chart is sent only if the chosen source was edited", () => {
  const programme = programmeOf([{}]);
  expect(plan(programme, "A", { minutes: "4", text: "left behind" })).toEqual({ time_limit_s: 240 });
  expect(plan(programme, "A", { source: "collection" })).toEqual({
    chart: { source: "collection", id: "pebble" },
  });
});

test("a knockout has no cut, and a warm-up no weight", () => {
  const programme = programmeOf([{ cut: 4, weight: 2 }]);
  expect(plan(programme, "A", { kind: "knockout" })).toEqual({ cut: null, knockout: true, weight: 2 });
  expect(plan(programme, "A", { kind: "warm-up" })).toEqual({ cut: 4, knockout: false, weight: 0 });
});

test("a round that started during the edit takes only its name and cut", () => {
  expect(plan(programmeOf([{ is_fixed: true }]), "A", { minutes: "4", title: "Opener", cut: "2" })).toEqual({
    title: "Opener",
    cut: 2,
  });
});

test("a round moves past neither a started round nor a knockout", () => {
  const programme = programmeOf([{ is_fixed: true }, {}, {}, { knockout: true }]);
  const ways = programme.rounds
    .slice(1)
    .map((round) => [canMove(round, -1, programme), canMove(round, 1, programme)]);
  expect(ways).toEqual([
    [false, true],
    [true, false],
    [false, false],
  ]);
});

test("nothing is added once a contest or a knockout that counts has begun", () => {
  expect(takesRounds(programmeOf([{}], { window: WINDOW, has_begun: true }))).toBe(false);
  expect(takesRounds(programmeOf([{ knockout: true, is_fixed: true, state: "ended" }]))).toBe(false);
  expect(takesRounds(programmeOf([{ knockout: true, is_fixed: true, state: "void" }]))).toBe(true);
});

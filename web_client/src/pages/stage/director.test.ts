import { expect, test } from "vitest";
import type { Standing } from "../../parts/race/ranking";
import { direct, type Shot, type Wishes } from "./director";
import { heatToShow } from "./heats";

const CELLS = 200;
const START = 300_000;

/** The racers are a, b, c and so on. They only shade, so half of their cells stay undecided. */
function look(last: Shot | null, seconds: number, shares: number[], wishes?: Wishes) {
  const field = shares.map((done, at) => ({
    player: "abcdefghij"[at],
    done,
    time: done < 1 ? null : START,
    racer: { status: done < 1 ? "solving" : "solved", decided: (done * CELLS) / 2 },
  }));
  const ranked = field.sort((a, b) => b.done - a.done) as Standing[];
  return direct(last, ranked, { ms: START + 1000 * seconds, cells: CELLS }, wishes);
}
const ids = (shot: Shot) => shot.players.join("");

test("a runaway leader is shown, and not the closer fight behind", () => {
  expect(ids(look(null, 0, [0.94, 0.4, 0.15, 0.12]))).toBe("ab");
});

test("a newcomer waits for a clear lead and for the shot to be over, and takes the free place", () => {
  const shot = look(null, 0, [0.4, 0.5, 0.3]);
  expect(ids(look(shot, 5, [0.4, 0.5, 0.6]))).toBe("ba");
  expect(ids(look(shot, 11, [0.4, 0.5, 0.42]))).toBe("ba");
  expect(ids(look(shot, 11, [0.55, 0.4, 0.6]))).toBe("ca");
});

test("whoever could finish comes at once, up to eight", () => {
  const shot = look(null, 0, [0.9, 0.9, 0.5, 0.4, 0.1]);
  expect(ids(look(shot, 1, [0.9, 0.9, 0.9, 0.4, 0.1]))).toBe("abcd");
  expect(look(shot, 1, Array(10).fill(0.9)).players).toHaveLength(8);
});

test("a finish out of nowhere is shown and then left, but an old one is not", () => {
  const finish = look(look(null, 0, [0.5, 0.4, 0.1]), 1, [0.5, 0.4, 1]);
  expect(ids(finish)).toBe("ac");
  expect(ids(look(finish, 12, [0.5, 0.4, 1]))).toBe("ab");
  expect(ids(look(null, 1, [0.5, 0.4, 1]))).toBe("ab");
});

test("pins come at once, and keep no finish off the screen", () => {
  const wishes = { pinned: ["c", "d", "nobody"] };
  const shot = look(look(null, 0, [0.5, 0.4, 0.2, 0.1]), 1, [0.5, 0.4, 0.2, 0.1], wishes);
  expect(ids(shot)).toBe("cd");
  expect(ids(look(shot, 2, [0.9, 0.4, 0.2, 0.1], wishes))).toBe("cdab");
});

test("a knockout shows the undecided match that is furthest on", () => {
  const matches = ["ac", "bd"].map((match) => [...match]);
  expect(ids(look(null, 0, [0.6, 0.5, 0.3, 0.2], { matches }))).toBe("ac");
  expect(ids(look(null, 0, [1, 0.5, 0.6, 0.2], { matches }))).toBe("bd");
});

test("the stage goes to the heat that is about to finish", () => {
  const heat = (here: number, there: number, seconds: number, showsFinish = false, pinned: string[] = []) => {
    const racers = Object.entries({ here, there }).map(([room, progress]) => ({
      player: room,
      room,
      progress,
      decided: 0,
      status: "solving" as const,
    }));
    const race = { ms: START + 1000 * seconds, cells: CELLS };
    return heatToShow(racers, { room: "here", since: START, showsFinish }, race, pinned);
  };
  expect([heat(0.3, 0.5, 1), heat(0.3, 0.5, 11), heat(0.3, 0.33, 11)]).toEqual(["here", "there", "here"]);
  expect([heat(0.5, 0.9, 1), heat(0.88, 0.92, 1)]).toEqual(["there", "here"]);
  expect([heat(0.5, 0.9, 11, true), heat(0.5, 0.9, 11, false, ["here"])]).toEqual(["here", "here"]);
});

import { expect, test } from "vitest";
import type { Slide } from "./scene";
import { type Turn, turnAt } from "./slideshow";

const slide = (name: string, more = {}): Slide => ({ name, title: name, rows: [], ...more });
const [result, invite] = [slide("result"), slide("invite")];

function slideshow() {
  let turn: Turn | undefined;
  return (now: number, slides: Slide[], { moment = "", pages = 1 } = {}) => {
    turn = turnAt(now, { moment, slides }, turn, pages);
    return `${turn.slide.name} ${turn.page}`;
  };
}

test("a slide shows each of its pages before the next slide has its turn", () => {
  const at = slideshow();
  const shown = [0, 12_000, 12_001, 20_002, 32_003, 40_004].map((now) =>
    at(now, [result, invite], { pages: 2 }),
  );
  expect(shown).toEqual(["result 0", "result 0", "result 1", "invite 0", "invite 1", "result 0"]);
});

test("a slide keeps its turn when another is added, but not at a new moment or once it has gone", () => {
  const at = slideshow();
  at(0, [invite]);
  expect(at(1000, [result, invite])).toBe("invite 0");
  expect(at(2000, [result, invite], { moment: "next" })).toBe("result 0");
  expect(at(3000, [invite], { moment: "next" })).toBe("invite 0");
});

test("a list that has shrunk gives way", () => {
  const at = slideshow();
  for (const now of [0, 13_000]) at(now, [result, invite], { pages: 3 });
  expect(at(22_000, [result, invite], { pages: 2 })).toBe("invite 0");
});

test("a table stands as it was for two seconds", () => {
  const [before, rows] = [[{ id: "a", name: "Ana" }], [{ id: "b", name: "Ben" }]];
  const scene = { moment: "", slides: [slide("standings", { before, rows })] };
  const first = turnAt(0, scene, undefined, 1);
  expect([1999, 2000].map((now) => turnAt(now, scene, first, 1).rows)).toEqual([before, rows]);
});

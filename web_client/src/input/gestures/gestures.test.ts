import { describe, expect, test } from "vitest";
import type { Drawing, Tool } from "wire";
import type { SvgBoard } from "../../board/board";
import { geometryOf, type Point } from "../../board/geometry";
import { grid } from "../../board/grid.fixture";
import { DARK, DIGIT_BASE, LINE, Slots, UNDECIDED, WHITE } from "../../board/slots";
import { setTo } from "../strokes/history";
import { digitChanges } from "./digit_entry";
import { LineGesture } from "./line_gesture";
import { ShadeGesture } from "./shade_gesture";

function viewOf(drawing: Drawing) {
  return { drawing, geometry: geometryOf(drawing), slots: new Slots(drawing) } as SvgBoard;
}

/** Along the top row. */
function drag(gesture: ShadeGesture | LineGesture, xs: number[], marks: number[]) {
  const points = xs.map((x): Point => [x, 0.5]);
  for (const [index, point] of points.entries()) gesture.drag(points[index - 1] ?? point, point);
  return gesture.changes(marks, true);
}

describe("shading", () => {
  const view = viewOf(grid(3, 1, { given: [0, WHITE, 0] }));

  test("a quick drag marks every cell on its way but the given ones", () => {
    expect(drag(new ShadeGesture(view, DARK, false, false), [0.5, 2.5], [0, 2, 0])).toEqual(
      setTo([0, 2], DARK),
    );
  });

  test.each([
    [false, false, DARK],
    [true, false, UNDECIDED],
    [false, true, WHITE],
  ])("a tap on a Dark cell, with toggling %s and cycling %s", (toggles, cycles, mark) => {
    expect(drag(new ShadeGesture(view, DARK, toggles, cycles), [0.5], [DARK, 2, 0])).toEqual([[0, mark]]);
  });
});

describe("lines", () => {
  const view = viewOf(
    grid(3, 1, {
      links: [
        [0, 1],
        [1, 2],
      ],
    }),
  );

  test.each([
    ["a drag draws", [0.5, 2.5], 0, setTo([3, 4], LINE)],
    ["going back takes a piece away", [0.5, 2.5, 1.5], 0, [[3, LINE]]],
    ["a drag that begins along a line erases", [0.5, 2.5], LINE, setTo([3, 4], UNDECIDED)],
    ["a tap on a side marks its link", [1.9], 0, [[4, LINE]]],
    ["a tap in the middle of a cell marks nothing", [1.5], 0, []],
  ])("%s", (_, xs, first, changes) => {
    expect(drag(new LineGesture(view, LINE), xs, [0, 0, 0, first, 0])).toEqual(changes);
  });

  test("erasing a cell erases its lines", () => {
    const changes = drag(new ShadeGesture(view, UNDECIDED, false, false), [1.5], [0, 0, 0, LINE, LINE]);
    expect(changes).toEqual(setTo([1, 3, 4], UNDECIDED));
  });
});

describe("digits", () => {
  const { slots } = viewOf(grid(2, 1, { digits: [0] }));
  const enter = (kind: string, marks: number[], cell = 0) =>
    digitChanges(slots, marks, { kind } as Tool, cell, 3);

  test("the same digit again takes it out", () => {
    expect(enter("digit", [0, 0, 0, 0])).toEqual([[0, DIGIT_BASE + 3]]);
    expect(enter("digit", [DIGIT_BASE + 3, 0, 0, 0])).toEqual([[0, UNDECIDED]]);
    expect(enter("pencil", [0, 0, 0b101, 0])).toEqual([[2, 0b001]]);
  });

  test("nothing is written where it has no place, or would not show", () => {
    expect(enter("digit", [0, 0, 0, 0], 1)).toEqual([]);
    expect(enter("pencil", [DARK, 0, 0, 0])).toEqual([]);
  });
});

import { expect, test } from "vitest";
import { edgesOf, OPEN, WALL } from "../../board/edge_notes";
import { geometryOf, type Point } from "../../board/geometry";
import { grid } from "../../board/grid.fixture";
import { EdgeGesture } from "./edge_gesture";

// Three cells by two. The upright edges are slots 6 to 9, and the level ones 10 to 12.
const pairs = ["01", "12", "34", "45", "03", "14", "25"].map(([a, b]): [number, number] => [+a, +b]);
const drawing = grid(3, 2, { edges: pairs, slots: Array(13).fill(2) });
const geometry = geometryOf(drawing);

function noted(value: number, route: string, marks: Record<number, number> = {}) {
  const gesture = new EdgeGesture(geometry, edgesOf({ drawing, geometry }), value);
  const points = route.split(" ").map((point) => point.split(",").map(Number) as Point);
  for (const [index, point] of points.entries()) gesture.drag(points[index - 1] ?? point, point);
  return Object.fromEntries(gesture.changes(Object.assign(Array(13).fill(0), marks)));
}

test("a tap that slips a little takes the nearest edge, and clears the same note", () => {
  expect(noted(WALL, "0.7,0.4 0.75,0.5")).toEqual({ 6: WALL });
  expect(noted(WALL, "0.7,0.4", { 6: WALL })).toEqual({ 6: 0 });
  expect(noted(WALL, "0.7,0.4", { 6: OPEN })).toEqual({ 6: WALL });
  expect(noted(WALL, "-2,0")).toEqual({});
});

test("a wall follows the edges round a corner, though the hand is off the line", () => {
  expect(noted(WALL, "0,0.76 2.1,0.76 2.1,0")).toEqual({ 10: WALL, 11: WALL, 7: WALL });
});

test("a look opens the edges that it crosses, wherever it crosses them", () => {
  expect(noted(OPEN, "0.5,0.2 2.5,0.2")).toEqual({ 6: OPEN, 7: OPEN });
});

test("a drag that starts on its own note erases only notes of that kind", () => {
  expect(noted(OPEN, "0.5,0.5 2.5,0.5 2.5,1.5", { 6: OPEN, 7: WALL, 12: OPEN })).toEqual({ 6: 0, 12: 0 });
});

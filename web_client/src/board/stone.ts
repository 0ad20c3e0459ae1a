import type { Layer } from "./board";
import { between, distance, type Geometry, type Point, type Side } from "./geometry";
import { DARK } from "./slots";
import { svg } from "./svg";

const INSET = 0.085;
const SIDE_DEPTH = 0.03;
const FACE_HEIGHT = 0.035;

/** Draws the Dark cells. A change redraws only the stones that it grows, joins or splits. */
export const stoneLayer: Layer = ({ geometry, stones }) => {
  const stoneAt = new Map<number, { cells: number[]; element: SVGElement }>();
  return (marks, changed) => {
    const turned = [...changed].filter((cell) => (marks[cell] === DARK) !== stoneAt.has(cell));
    const loose = new Set(turned);
    for (const near of turned.flatMap((cell) => [cell, ...geometry.beside(cell)])) {
      const old = stoneAt.get(near);
      old?.element.remove();
      for (const cell of old?.cells ?? []) {
        stoneAt.delete(cell);
        loose.add(cell);
      }
    }
    for (const cells of geometry.groups([...loose].filter((cell) => marks[cell] === DARK))) {
      const drawn = { cells, element: stones.appendChild(stone(geometry, cells)) };
      for (const cell of cells) stoneAt.set(cell, drawn);
    }
  };
};

/** Joined Dark cells, drawn as one stone with a face and a side. */
export function stone(geometry: Geometry, cells: number[]) {
  const loops = outlines(geometry, cells).map(inset).map(rounded);
  // Moved here and not by a transform, of which a large board would have thousands to paint.
  const [side, face] = [SIDE_DEPTH, -FACE_HEIGHT].map((dy) =>
    loops.map((loop) => loopPath(loop, dy)).join(""),
  );
  return svg(
    "g",
    { class: "stone" },
    svg("path", { class: "side", d: side }),
    svg("path", { class: "face", d: face }),
    svg("path", { class: "speckle", d: face }),
    cells.length > 1 && svg("path", { class: "seams", d: seams(geometry, cells) }),
  );
}

/** Faint lines between a stone's cells, so that they can be counted. */
function seams({ sides, vertices }: Geometry, cells: number[]) {
  const inside = new Set(cells);
  return cells
    .flatMap((cell) => sides[cell])
    .filter(({ cell, across, walled }) => across && !walled && across.cell > cell && inside.has(across.cell))
    .map(
      ({ from, to }) =>
        `M${between(vertices[from], vertices[to], 0.16)}L${between(vertices[from], vertices[to], 0.84)}`,
    )
    .join("");
}

/** The loops around a group, each with the group on its right. */
function outlines(geometry: Geometry, cells: number[]) {
  const inside = new Set(cells);
  const onRim = (side: Side) => side.walled || !side.across || !inside.has(side.across.cell);
  const unwalked = new Set(cells.flatMap((cell) => geometry.sides[cell].filter(onRim)));
  const loops = [];
  for (let side of unwalked) {
    const loop = [];
    while (unwalked.delete(side)) {
      loop.push(geometry.vertices[side.from]);
      side = side.next;
      while (side.across && !onRim(side)) side = side.across.next;
    }
    loops.push(loop);
  }
  return loops;
}

function inset(loop: Point[]): Point[] {
  return loop.flatMap((point, i) => {
    const [ax, ay] = heading(loop[(i || loop.length) - 1], point);
    const [bx, by] = heading(point, loop[(i + 1) % loop.length]);
    const straightness = 1 + ax * bx + ay * by;
    const moved = (x: number, y: number): Point => [point[0] + x * INSET, point[1] + y * INSET];
    if (straightness > 1.99) return [];
    // The tip of a wall that ends inside the stone.
    if (straightness < 0.001) return [moved(ax - ay, ay + ax), moved(ax + ay, ay - ax)];
    return [moved(-(ay + by) / straightness, (ax + bx) / straightness)];
  });
}

/** Each corner as a curve: where it begins, the corner itself, and where it ends. */
function rounded(loop: Point[]) {
  return loop.map((point, i) => {
    // Corners differ a little, as if hewn, and depend only on their place, so a growing stone keeps them.
    const radius = 0.2 + 0.07 * Math.sin(point[0] * 12.9 + point[1] * 78.2);
    const towards = (other: Point) => between(point, other, Math.min(0.5, radius / distance(point, other)));
    return [towards(loop[(i || loop.length) - 1]), point, towards(loop[(i + 1) % loop.length])];
  });
}

function loopPath(corners: Point[][], dy: number) {
  const at = ([x, y]: Point) => `${Math.round(x * 1000) / 1000},${Math.round((y + dy) * 1000) / 1000}`;
  return `M${corners.map(([from, corner, to]) => `${at(from)}Q${at(corner)} ${at(to)}`).join("L")}Z`;
}

function heading(from: Point, to: Point) {
  const length = distance(from, to);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

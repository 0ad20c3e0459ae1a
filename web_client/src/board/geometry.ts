import type { Drawing } from "wire";

export type Box = { left: number; right: number; top: number; bottom: number };
export type Point = [number, number];
export type Side = {
  from: number;
  to: number;
  cell: number;
  across: Side | undefined;
  walled: boolean;
  next: Side;
};

const SAMPLE_STEP = 0.04;

const known: WeakMap<Drawing, Geometry> = new WeakMap();

/** One for each drawing, however many boards show it. */
export function geometryOf(drawing: Drawing) {
  const geometry = known.get(drawing) ?? new Geometry(drawing);
  known.set(drawing, geometry);
  return geometry;
}

/** Where cells are and what they touch, on any tiling. */
export class Geometry {
  readonly vertices: Point[];
  readonly polygons: Point[][];
  readonly centres: Point[];
  readonly boxes: Box[];
  readonly box: Box;
  /** Of each cell, clockwise. */
  readonly sides: Side[][];

  constructor(drawing: Drawing) {
    this.vertices = drawing.vertices;
    this.polygons = drawing.cells.map((corners) => corners.map((vertex) => drawing.vertices[vertex]));
    this.centres = this.polygons.map(centreOf);
    this.boxes = this.polygons.map(boxOf);
    this.box = boxOf([...drawing.vertices, ...drawing.glyphs.flatMap(reachOf)]);
    this.sides = sidesOf(drawing);
  }

  /** The parts of `cells` that are joined through sides with no wall. */
  groups(cells: Iterable<number>) {
    const left = new Set(cells);
    const found: number[][] = [];
    for (const first of left) {
      const group = [first];
      left.delete(first);
      for (const cell of group) {
        for (const { across, walled } of this.sides[cell]) {
          if (across && !walled && left.delete(across.cell)) group.push(across.cell);
        }
      }
      found.push(group);
    }
    return found;
  }

  /** @param cell Gives its neighbours with no wall between. */
  beside(cell: number) {
    return this.sides[cell].flatMap(({ across, walled }) => (across && !walled ? across.cell : []));
  }

  /**
   * Every cell that a straight line crosses, in order.
   * @param core Below 1, only this middle part of a cell counts.
   */
  cellsAlong(from: Point, to: Point, core = 1) {
    const span = boxOf([from, to]);
    const near = [...this.boxes.keys()].filter((cell) => {
      const box = this.boxes[cell];
      return (
        box.left <= span.right && box.right >= span.left && box.top <= span.bottom && box.bottom >= span.top
      );
    });
    const steps = Math.max(1, Math.ceil(distance(from, to) / SAMPLE_STEP));
    const crossed: Set<number> = new Set();
    for (let step = 0; step <= steps; step++) {
      const point = between(from, to, step / steps);
      const cell = near.find((cell) =>
        contains(this.polygons[cell], between(this.centres[cell], point, 1 / core)),
      );
      if (cell !== undefined) crossed.add(cell);
    }
    return [...crossed];
  }

  /** The neighbour that lies most nearly in a direction, or the cell itself at the rim. */
  step(cell: number, [dx, dy]: Point, open: (neighbour: number) => boolean = () => true) {
    const [x, y] = this.centres[cell];
    let [best, bestAim] = [cell, 0.3];
    for (const { across } of this.sides[cell]) {
      if (!across || !open(across.cell)) continue;
      const [toX, toY] = this.centres[across.cell];
      const aim = ((toX - x) * dx + (toY - y) * dy) / Math.hypot(toX - x, toY - y);
      if (aim > bestAim) [best, bestAim] = [across.cell, aim];
    }
    return best;
  }

  /** The middle of the side between two neighbours. */
  sideMiddle(cell: number, other: number) {
    const side = this.sides[cell].find(({ across }) => across?.cell === other);
    return side ? this.#middle(side) : this.centres[cell];
  }

  /** The cells that have the point on their outline. */
  cellsNear(point: Point) {
    return [...this.polygons.keys()].filter((cell) =>
      contains(this.polygons[cell], between(point, this.centres[cell], 0.05)),
    );
  }

  inradius(cell: number) {
    return Math.min(...this.sides[cell].map((side) => distance(this.centres[cell], this.#middle(side))));
  }

  #middle({ from, to }: Side) {
    return between(this.vertices[from], this.vertices[to], 0.5);
  }

  /** A cell's outline as a path, drawn in by a margin. */
  inset(cell: number, margin: number) {
    const share = margin / this.inradius(cell);
    return `M${this.polygons[cell].map((corner) => between(corner, this.centres[cell], share)).join("L")}Z`;
  }

  path(cells: number[]) {
    return cells.map((cell) => `M${this.polygons[cell].join("L")}Z`).join("");
  }
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function distance(from: Point, to: Point) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** Clues on the rim or beyond it need room too. */
function reachOf({ at: [x, y], cell, size = 0 }: Drawing["glyphs"][0]): Point[] {
  return cell === null ? [-0.5, 0.5].map((side) => [x + side * size, y + side * size]) : [];
}

function sidesOf(drawing: Drawing) {
  const walls = new Set(drawing.walls.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const byEnds: Map<string, Side> = new Map();
  const sides = drawing.cells.map((corners, cell) =>
    corners.map((from, i) => {
      const to = corners[(i + 1) % corners.length];
      const side = { from, to, cell, walled: walls.has(`${from} ${to}`) } as Side;
      byEnds.set(`${from} ${to}`, side);
      return side;
    }),
  );
  for (const around of sides) {
    for (const [i, side] of around.entries()) {
      side.next = around[(i + 1) % around.length];
      side.across = byEnds.get(`${side.to} ${side.from}`);
    }
  }
  return sides;
}

function centreOf(points: Point[]): Point {
  const [x, y] = points.reduce((sum, point) => [sum[0] + point[0], sum[1] + point[1]]);
  return [x / points.length, y / points.length];
}

function boxOf(points: Point[]) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

function contains(polygon: Point[], [x, y]: Point) {
  let inside = false;
  for (const [i, [ax, ay]] of polygon.entries()) {
    const [bx, by] = polygon[(i + 1) % polygon.length];
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
  }
  return inside;
}

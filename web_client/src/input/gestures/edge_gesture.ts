import { type Edge, WALL } from "../../board/edge_notes";
import { between, distance, type Geometry, type Point } from "../../board/geometry";
import { UNDECIDED } from "../../board/slots";
import { type Changes, setTo } from "../strokes/history";

// In shares of an edge's length.
const NEAR_MIDDLE = 0.22;
const NEAR_CORNER = 0.3;
const TAP_SLIPS = 0.3;
const TAP_REACHES = 1;
const STEP = 0.08;
/** A drag that only clips a cell's corner has not crossed into it. */
const CELL_CORE = 0.8;

/** Notes edges. A tap takes the nearest. A wall is drawn along edges, and open ones are crossed, as by a look. */
export class EdgeGesture {
  /** It marks no cell. */
  readonly path: number[] = [];
  #geometry;
  #edges;
  #value;
  #length;
  #slots = new Set<number>();
  #start: Point | undefined;
  #isTap = true;
  /** The last corner that a wall reached, or the last cell that a look did. */
  #stop = -1;

  constructor(geometry: Geometry, edges: Edge[], value: number) {
    this.#geometry = geometry;
    this.#edges = edges;
    this.#value = value;
    const [from, to] = edges[0].vertices;
    this.#length = distance(geometry.vertices[from], geometry.vertices[to]);
  }

  drag(from: Point, to: Point) {
    this.#start ??= from;
    this.#isTap &&= distance(this.#start, to) < TAP_SLIPS * this.#length;
    const steps = Math.max(1, Math.ceil(distance(from, to) / (STEP * this.#length)));
    for (let step = 0; step <= steps; step++) this.#pass(between(from, to, step / steps));
  }

  /** If the first edge has the note already, the gesture clears it. */
  changes(marks: number[]): Changes {
    const tapped = this.#isTap && this.#start && this.#nearest(this.#start, TAP_REACHES);
    const slots = tapped ? [tapped.slot] : [...this.#slots];
    if (marks[slots[0]] !== this.#value) return setTo(slots, this.#value);
    const alike = slots.filter((slot) => marks[slot] === this.#value);
    return setTo(alike, UNDECIDED);
  }

  #pass(point: Point) {
    const isWall = this.#value === WALL;
    const [stop = -1] = isWall
      ? [this.#geometry.vertices.findIndex((vertex) => distance(vertex, point) < NEAR_CORNER * this.#length)]
      : this.#geometry.cellsAlong(point, point, CELL_CORE);
    const joins = (ends: number[]) => ends.includes(stop) && ends.includes(this.#stop);
    const edge =
      stop < 0 || stop === this.#stop
        ? this.#nearest(point, NEAR_MIDDLE)
        : this.#edges.find(({ vertices, cells }) => joins(isWall ? vertices : cells));
    if (edge) this.#slots.add(edge.slot);
    if (stop >= 0) this.#stop = stop;
  }

  #nearest(point: Point, reach: number) {
    const away = ({ middle }: Edge) => distance(middle, point);
    const edge = this.#edges.reduce((best, other) => (away(other) < away(best) ? other : best));
    return away(edge) < reach * this.#length ? edge : undefined;
  }
}

// Which spot a pointer or an arrow key means.

import { between, distance, type Point } from "../../../board/geometry";
import type { Spot } from "../state";

const TAP_REACH = 0.62;
/** Less, so that a drag does not catch all that it passes. */
const DRAG_REACH = 0.26;
const CORNER_REACH = 0.45;
const SAMPLE_STEP = 0.06;
/** The cosine of the widest angle at which a spot still lies in a direction. */
const LEAST_AIM = 0.3;

/** The place of the item whose cost is lowest, and below `limit`. */
function cheapest<Item>(items: Item[], costOf: (item: Item) => number, limit = Infinity) {
  let [best, least]: [number | null, number] = [null, limit];
  for (const [index, item] of items.entries()) {
    const cost = costOf(item);
    if (cost < least - 1e-6) [best, least] = [index, cost];
  }
  return best;
}

export function nearestSpot(spots: Spot[], point: Point) {
  return cheapest(spots, (spot) => distance(spot.point, point));
}

/** A small spot that is hit squarely comes before the cell under it. */
export function spotAt(spots: Spot[], point: Point, reach = TAP_REACH) {
  const small = (most: number) =>
    cheapest(spots, (spot) => (spot.outline ? Infinity : distance(spot.point, point)), most);
  const around = spots.findIndex(({ outline }) => outline && isInside(outline, point));
  return small(DRAG_REACH) ?? (around < 0 ? small(reach) : around);
}

/** The next one in a direction, or the same one at the rim. */
export function spotTowards(spots: Spot[], from: number, [dx, dy]: Point) {
  const [x, y] = spots[from].point;
  const costOf = ({ point }: Spot) => {
    const length = distance([x, y], point);
    const aim = ((point[0] - x) * dx + (point[1] - y) * dy) / length;
    return aim > LEAST_AIM ? length / aim ** 0.9 : Infinity;
  };
  return cheapest(spots, costOf) ?? from;
}

/** The spots that one press of a pointer meets. */
export class Sweep {
  #spots;
  #met = new Set<number>();
  #start: Point | null = null;
  #corners: Point[] | null;
  #corner: Point | null = null;

  constructor(spots: Spot[]) {
    this.#spots = spots;
    this.#corners = spots.every(({ side }) => side) ? spots.flatMap(({ side }) => side ?? []) : null;
  }

  extend(from: Point, to: Point) {
    this.#start ??= from;
    const steps = Math.max(1, Math.ceil(distance(from, to) / SAMPLE_STEP));
    for (let step = 0; step <= steps; step++) {
      const point = between(from, to, step / steps);
      const spot = this.#corners ? this.#sideTo(this.#corners, point) : spotAt(this.#spots, point, 0);
      if (spot !== null) this.#met.add(spot);
    }
  }

  /** In the order in which they were met. If none was, the press is a tap, which reaches further. */
  get swept() {
    const tapped = !this.#met.size && this.#start ? spotAt(this.#spots, this.#start) : null;
    return tapped === null ? [...this.#met] : [tapped];
  }

  get start() {
    return this.#start;
  }

  /** The side that has been traced, if the pointer has come to another corner. */
  #sideTo(corners: Point[], point: Point) {
    const near = cheapest(corners, (corner) => distance(corner, point), CORNER_REACH);
    const last = this.#corner;
    if (near === null || corners[near] === last) return null;
    this.#corner = corners[near];
    const side = this.#spots.findIndex(
      ({ side }) => last && side?.includes(last) && side.includes(corners[near]),
    );
    return side < 0 ? null : side;
  }
}

/** Every cell is convex. */
function isInside(polygon: Point[], [x, y]: Point) {
  let [isLeft, isRight] = [false, false];
  for (const [index, [ax, ay]] of polygon.entries()) {
    const [bx, by] = polygon[(index + 1) % polygon.length];
    const turn = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
    isLeft ||= turn < 0;
    isRight ||= turn > 0;
    if (isLeft && isRight) return false;
  }
  return true;
}

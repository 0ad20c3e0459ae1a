import "./edge_notes.css";
import type { SvgBoard } from "./board";
import { between, distance, type Geometry, type Point } from "./geometry";
import { svg } from "./svg";

export const WALL = 1;
export const OPEN = 2;

/** Larger than a step's, since no light shows where to look. */
const OWN_SIZE = 1.4;

/** A side between two cells that takes a note. */
export interface Edge {
  slot: number;
  cells: [number, number];
  vertices: [number, number];
  middle: Point;
}

/** Their slots are the last. */
export function edgesOf({
  drawing: { edges = [], slots },
  geometry,
}: Pick<SvgBoard, "drawing" | "geometry">) {
  return edges.map((cells, index): Edge => {
    const side = geometry.sides[cells[0]].find(({ across }) => across?.cell === cells[1]);
    return {
      slot: slots.length - edges.length + index,
      cells,
      vertices: [side?.from ?? 0, side?.to ?? 0],
      middle: geometry.sideMiddle(...cells),
    };
  });
}

/** A bar along the side for a wall, and two short strokes across it for none. */
export function edgeNotePath(
  { sides, vertices }: Geometry,
  [cell, other]: number[],
  isWall: boolean,
  size = 1,
) {
  const side = sides[cell].find(({ across }) => across?.cell === other);
  const [from, to] = [vertices[side?.from ?? 0], vertices[side?.to ?? 0]];
  if (isWall) return `M${between(from, to, 0.18)}L${between(from, to, 0.82)}`;
  const length = distance(from, to);
  const [dx, dy] = [(0.09 * size * (from[1] - to[1])) / length, (0.09 * size * (to[0] - from[0])) / length];
  const stroke = (along: number) =>
    `M${between(from, to, 0.5 + (size * along) / length)}m${-dx} ${-dy}l${2 * dx} ${2 * dy}`;
  return stroke(-0.06) + stroke(0.06);
}

/** Draws the notes that a board's marks hold, under the real wall. Takes the slots that are on trial. */
export function edgeNoteLayer(view: SvgBoard, edges: Edge[]) {
  const layer = svg("g", { class: "edge-notes" });
  if (edges.length) view.writing.before(layer);
  let shown = "";

  return (tried: number[] = []) => {
    const noted = edges.filter(({ slot }) => view.marks[slot]);
    const looks = noted.map(
      ({ slot }) => `${view.marks[slot] === WALL ? "wall" : "open"}${tried.includes(slot) ? " tried" : ""}`,
    );
    const state = String([noted.map(({ slot }) => slot), looks]);
    if (state === shown) return;
    shown = state;
    layer.replaceChildren(
      ...noted.map(({ slot, cells }, index) => {
        const d = edgeNotePath(view.geometry, cells, view.marks[slot] === WALL, OWN_SIZE);
        const paths = ["casing", "core"].map((tone) => svg("path", { class: tone, d }));
        return svg("g", { class: looks[index] }, ...paths);
      }),
    );
  };
}

// What the tools do to a chart, with its symmetry. Each function gives a new chart.

import type { CluePlace, ClueTool, Easel } from "wire";
import { geometryOf } from "../../../board/geometry";
import { type ChartFile, type DraftClue, type Wall, wallKey } from "../chart";

/** For each motion of a symmetry, the cell to which each cell goes. */
export type Images = number[][];

export interface Partner {
  place: CluePlace;
  image: number[];
}

const placesByCells = new WeakMap<ClueTool, Map<string, CluePlace>>();

const cellsKey = (cells: number[]) => String([...cells].sort((a, b) => a - b));

/** The other places to which the symmetry takes this one. */
export function partnersOf(tool: ClueTool, place: CluePlace, images: Images): Partner[] {
  if (!images.length) return [];
  const byCells = placesByCells.get(tool) ?? new Map(tool.places.map((each) => [cellsKey(each.cells), each]));
  placesByCells.set(tool, byCells);
  const found = new Map<CluePlace, number[]>();
  for (const image of images) {
    const partner = byCells.get(cellsKey(place.cells.map((cell) => image[cell])));
    if (partner && cellsKey(partner.cells) !== cellsKey(place.cells)) found.set(partner, image);
  }
  return [...found].map(([place, image]) => ({ place, image }));
}

/** The clue of any kind that takes up a place of this tool. */
export function clueAt(easel: Easel, chart: ChartFile, { layer }: ClueTool, at: number) {
  return chart.clues.find((clue) => clue.at === at && toolOf(easel, clue)?.layer === layer);
}

export function toolOf(easel: Easel, clue: DraftClue) {
  return easel.tools.find(({ kind }) => kind === clue.kind);
}

/**
 * Puts a clue in a place and in those partners, whatever they held.
 * @param values With null, it clears them.
 */
export function withClue(
  easel: Easel,
  chart: ChartFile,
  tool: ClueTool,
  place: CluePlace,
  values: number[] | null,
  partners: Partner[],
): ChartFile {
  const old = [{ place }, ...partners].map(({ place }) => clueAt(easel, chart, tool, place.at));
  const clues = chart.clues.filter((clue) => !old.includes(clue));
  if (!values) return { ...chart, clues };
  clues.push({ kind: tool.kind, at: place.at, values });
  for (const { place, image } of partners) {
    const moved = tool.entry.form === "arrow" ? [values[0], image[values[1]]] : values;
    clues.push({ kind: tool.kind, at: place.at, values: moved });
  }
  return { ...chart, clues };
}

/** A new clue is copied to its empty partners. After that each has its own value, and they only go together. */
export function partnersToFill(
  easel: Easel,
  chart: ChartFile,
  tool: ClueTool,
  place: CluePlace,
  images: Images,
) {
  if (clueAt(easel, chart, tool, place.at)) return [];
  return partnersOf(tool, place, images).filter(({ place }) => !clueAt(easel, chart, tool, place.at));
}

export function withoutClue(
  easel: Easel,
  chart: ChartFile,
  tool: ClueTool,
  place: CluePlace,
  images: Images,
) {
  if (!clueAt(easel, chart, tool, place.at)) return chart;
  return withClue(easel, chart, tool, place, null, partnersOf(tool, place, images));
}

export function hasWall({ walls }: ChartFile, [a, b]: Wall) {
  return walls.some(([low, high]) => low === Math.min(a, b) && high === Math.max(a, b));
}

export function withWalls(chart: ChartFile, sides: Wall[], isWall: boolean, images: Images): ChartFile {
  const all = [...sides, ...images.flatMap((image) => sides.map(([a, b]): Wall => [image[a], image[b]]))];
  const keys = new Set(all.map(([a, b]) => wallKey(a, b)));
  const others = chart.walls.filter(([a, b]) => !keys.has(wallKey(a, b)));
  return { ...chart, walls: isWall ? [...others, ...all] : others };
}

/**
 * Takes away the walls among these cells. A room that overlaps its own image becomes one with it.
 * @param encloses And puts a wall around them.
 */
export function withRoom(easel: Easel, chart: ChartFile, cells: number[], encloses: boolean, images: Images) {
  const room = new Set(cells);
  for (let size = 0; size < room.size; ) {
    size = room.size;
    for (const moved of images.map((image) => [...room].map((cell) => image[cell])))
      if (moved.some((cell) => room.has(cell))) for (const cell of moved) room.add(cell);
  }
  const { sides } = geometryOf(easel.drawing);
  const around = [...room].flatMap((cell) =>
    sides[cell].flatMap(({ across }): Wall[] => (across ? [[cell, across.cell]] : [])),
  );
  const [inner, outer] = [true, false].map((isIn) => around.filter(([, other]) => room.has(other) === isIn));
  return withWalls(withWalls(chart, inner, false, images), encloses ? outer : [], true, images);
}

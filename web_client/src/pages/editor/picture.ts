// Draws a chart from its easel. No request is needed, so an edit shows at once, and offline too.

import type { CluePlace, ClueTool, Drawing, Easel, Glyph } from "wire";
import { geometryOf, type Point } from "../../board/geometry";
import type { ChartFile, DraftClue } from "./chart";

export interface PlacedClue {
  clue: DraftClue;
  point: Point;
  /** Its cell, or those at its edge, around its corner or in its row. */
  cells: number[];
  /** Its place among the drawing's glyphs. A given digit has none. */
  glyph: number | null;
}

export interface Picture {
  chart: ChartFile;
  easel: Easel;
  drawing: Drawing;
  /** In the chart's order. */
  clues: PlacedClue[];
}

/** A clue or a wall for which the board has no place is not drawn. The server's check says what is wrong. */
export function pictureOf(easel: Easel, chart: ChartFile): Picture {
  const { sides } = geometryOf(easel.drawing);
  const [given, glyphs, clues] = [[...easel.drawing.given], [] as Glyph[], [] as PlacedClue[]];
  for (const clue of chart.clues) {
    const tool = easel.tools.find(({ kind }) => kind === clue.kind);
    const place = tool && placesOf(tool).get(clue.at);
    if (!place) continue;
    const { glyph, mark } = lookOf(easel, tool, place, clue.values);
    if (mark) given[clue.at] = mark;
    clues.push({ clue, point: place.point, cells: place.cells, glyph: glyph && glyphs.push(glyph) - 1 });
  }
  const walls = chart.walls.flatMap(([a, b]): Drawing["walls"] => {
    const side = sides[a]?.find(({ across }) => across?.cell === b);
    return side ? [[side.from, side.to]] : [];
  });
  const drawing = { ...easel.drawing, given, glyphs, walls: [...easel.drawing.walls, ...walls] };
  return { chart, easel, drawing, clues };
}

/** Whether the board has a place for every clue and wall. */
export function isWhole(easel: Easel, chart: ChartFile) {
  const { clues, drawing } = pictureOf(easel, chart);
  return (
    clues.length === chart.clues.length &&
    drawing.walls.length === easel.drawing.walls.length + chart.walls.length
  );
}

const places = new WeakMap<ClueTool, Map<number, CluePlace>>();

/** By their `at`. */
export function placesOf(tool: ClueTool) {
  const found = places.get(tool) ?? new Map(tool.places.map((place) => [place.at, place]));
  places.set(tool, found);
  return found;
}

/** The glyph of a clue, and the mark that it gives its cell. */
export function lookOf(easel: Easel, tool: ClueTool, place: CluePlace, values: number[]) {
  const isArrow = tool.entry.form === "arrow";
  const text = (isArrow ? values.slice(0, 1) : values).join(" ");
  const looks = tool.looks[place.looks];
  const exact = looks.find((look) => look.values.join(" ") === text);
  const fitting = looks.filter((look) => look.values.length && look.values.join(" ").length <= text.length);
  const { glyph, mark } = exact ?? fitting.at(-1) ?? looks[0];
  if (!glyph) return { glyph: null, mark };
  const placed: Glyph = { ...glyph, at: place.point, cell: tool.layer ? null : place.at };
  if (!exact) placed.text = text;
  const aim = isArrow && geometryOf(easel.drawing).centres[values[1]];
  if (aim)
    placed.angle = Math.round((Math.atan2(aim[1] - place.point[1], aim[0] - place.point[0]) * 180) / Math.PI);
  return { glyph: placed, mark };
}

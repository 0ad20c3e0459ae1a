// The signs that feedback puts on a board. Each has a shape of its own, so none relies on its colour.

import "./signs.css";
import type { Suggestion } from "wire";
import type { SvgBoard } from "../../../board/board";
import type { Point } from "../../../board/geometry";
import { boardText, glyphElement, glyphRadius } from "../../../board/glyph";
import { DIGIT_BASE } from "../../../board/slots";
import { svg } from "../../../board/svg";
import { type Picture, type PlacedClue, pictureOf } from "../picture";
import { withSuggestion } from "./finish";
import { placed } from "./reading";

const DIGIT_RADIUS = 0.36;
const LEAST_RADIUS = 0.25;

export function stripes({ geometry }: SvgBoard, cells: number[]) {
  const line = svg("path", { class: "stripe", d: "M.11 0v.22" });
  const tile = { width: 0.22, height: 0.22, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" };
  return svg(
    "g",
    { class: "sign-open", "data-cells": cells.length },
    svg("pattern", { id: "open-stripes", ...tile }, line),
    svg("path", { fill: "url(#open-stripes)", d: geometry.path(cells) }),
  );
}

export function conflictSign(picture: Picture, clue: PlacedClue) {
  const r = radiusOf(picture, clue);
  const [x, y] = [clue.point[0] + 0.85 * r, clue.point[1] - 0.85 * r];
  const badge = [svg("circle", { class: "badge", cx: x, cy: y, r: 0.15 }), boardText("!", 0.25, { x, y })];
  return svg("g", { class: "sign-conflict" }, ...ring(clue.point, r), ...badge);
}

export function needlessSign(picture: Picture, clue: PlacedClue) {
  return svg("g", { class: "sign-needless" }, ...ring(clue.point, radiusOf(picture, clue)));
}

export function suggestedSigns({ geometry }: SvgBoard, { easel, chart }: Picture, suggestion: Suggestion) {
  const finished = pictureOf(easel, withSuggestion(chart, suggestion));
  const walls = (suggestion.walls ?? []).flatMap(([a, b]) => {
    const side = geometry.sides[a].find(({ across }) => across?.cell === b);
    return side ? `M${geometry.vertices[side.from]}L${geometry.vertices[side.to]}` : [];
  });
  const clues = placed(finished, suggestion.clues).map((added) => {
    const [[x, y], { glyphs, given }] = [added.point, finished.drawing];
    return svg(
      "g",
      { class: "sign-suggested" },
      svg("circle", { class: "disc", cx: x, cy: y, r: radiusOf(finished, added) }),
      added.glyph === null
        ? svg("g", { class: "glyph" }, boardText(String(given[added.clue.at] - DIGIT_BASE), 0.52, { x, y }))
        : glyphElement(glyphs[added.glyph]),
    );
  });
  const tones = ["under", "over"].map((tone) => svg("path", { class: tone, d: walls.join("") }));
  return [svg("g", { class: "sign-walls" }, ...tones), ...clues];
}

function radiusOf({ drawing }: Picture, { glyph }: PlacedClue) {
  return glyph === null ? DIGIT_RADIUS : Math.max(LEAST_RADIUS, glyphRadius(drawing.glyphs[glyph]));
}

/** A dark line along a light one, to stand out on Dark and on White. */
function ring([cx, cy]: Point, r: number) {
  return ["under", "over"].map((tone) => svg("circle", { class: tone, cx, cy, r }));
}

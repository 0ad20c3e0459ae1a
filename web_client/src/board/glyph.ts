import type { Glyph } from "wire";
import { type Attributes, svg } from "./svg";

/** A clue: its text, the shape around it, and an arrowhead. */
export function glyphElement({ text, at: [x, y], shape = "plain", size = 0.52, angle = null }: Glyph) {
  const radius = 0.75 * size;
  const rings = {
    plain: [],
    "double ring": [radius, 0.6 * radius],
    ring: [radius],
    badge: [radius],
    dot: [radius],
  }[shape];
  return svg(
    "g",
    { class: `glyph ${shape}`, transform: `translate(${x} ${y})` },
    ...rings.map((r) => svg("circle", { r })),
    angle !== null &&
      svg("path", { d: `M${radius - 0.08} -.1l.28 .1l-.28 .1l.07 -.1z`, transform: `rotate(${angle})` }),
    text && boardText(text, size),
  );
}

/** Text whose middle is at its place. WebKit gets `dominant-baseline` wrong at font sizes under 1 px. */
export function boardText(text: string, size: number, place: Attributes = {}) {
  return svg("text", { ...place, dy: 0.35 * size, "font-size": size }, text);
}

export function boardTextRows(rows: string[], size: number, [x, y]: number[]) {
  return rows.map((row, index) =>
    boardText(row, size, { x, y: y + 0.9 * size * (index - (rows.length - 1) / 2) }),
  );
}

/** Of a circle that goes round a clue and leaves it clear. */
export function glyphRadius({ text, shape = "plain", size = 0.52 }: Glyph) {
  return shape === "plain" ? size * (0.42 + 0.2 * Math.max(1, text.length)) : 0.75 * size + 0.08;
}

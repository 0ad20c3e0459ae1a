// Cells in words, for those who do not see the board.

import type { SvgBoard } from "../../board/board";
import type { Geometry, Point } from "../../board/geometry";
import { CROSS, LINE } from "../../board/slots";
import { listed, t } from "../../lib/messages";

const HEADINGS = [
  t("right"),
  t("down right"),
  t("below"),
  t("down left"),
  t("left"),
  t("up left"),
  t("above"),
  t("up right"),
];

/** What never changes about each cell: its place, its room, its clues and its walls. */
export function describeCells({ drawing, geometry }: SvgBoard) {
  const facts: string[][] = [];
  for (const [y, row] of drawing.rows.entries()) {
    for (const [x, cell] of row.entries())
      facts[cell] = [t("row {row}, column {column}", { row: y + 1, column: x + 1 })];
  }
  const blocks = new Set(drawing.blocks);
  const numbers = new Map(
    drawing.glyphs.filter(({ kind }) => kind === "number").map((g) => [g.cell, g.text]),
  );
  const rooms = geometry.groups([...drawing.cells.keys()].filter((cell) => !blocks.has(cell)));
  for (const [index, room] of rooms.length > 1 ? rooms.entries() : []) {
    const which = t("room {number} with {size, plural, one {# cell} other {# cells}}", {
      number: index + 1,
      size: room.length,
    });
    const numbered = room.find((cell) => numbers.has(cell));
    for (const cell of room) {
      facts[cell].push(which);
      // Sighted players take in a room's size and number from any of its cells.
      if (numbered !== undefined && numbered !== cell)
        facts[cell].push(t("its number is {number}", { number: numbers.get(numbered) ?? "" }));
    }
  }
  for (const { cell, kind, text, at } of drawing.glyphs) {
    const clue = `${kind} ${text}`.trim();
    if (cell !== null) facts[cell].push(clue);
    else
      for (const near of geometry.cellsNear(at))
        facts[near].push(t("{clue} {heading}", { clue, heading: heading(geometry, near, at) }));
  }
  for (const [cell, sides] of geometry.sides.entries()) {
    const walls = sides.flatMap(({ walled, across }) =>
      walled && across ? heading(geometry, cell, geometry.sideMiddle(cell, across.cell)) : [],
    );
    if (walls.length) facts[cell].push(t("wall {headings}", { headings: listed(walls) }));
    if (drawing.given[cell]) facts[cell].push(t("given"));
  }
  return facts.map((words) => listed([...new Set(words)], "unit"));
}

export function describeMarks({ marks, slots, geometry, drawing }: SvgBoard, cell: number) {
  if (drawing.blocks?.includes(cell)) return t("black");
  const [lines, crosses] = [LINE, CROSS].map((value) =>
    slots.joined(marks, cell, value).map((other) => heading(geometry, cell, geometry.centres[other])),
  );
  const digits = slots.pencilled(marks, cell).join(" ");
  return listed(
    [
      (marks[cell] > 0 || !lines.length) && slots.name(cell, marks[cell]),
      lines.length > 0 && t("line {headings}", { headings: listed(lines) }),
      crosses.length > 0 && t("cross {headings}", { headings: listed(crosses) }),
      digits && t("pencil {digits}", { digits }),
    ],
    "unit",
  );
}

export function heading({ centres }: Geometry, cell: number, [x, y]: Point) {
  const angle = Math.atan2(y - centres[cell][1], x - centres[cell][0]);
  return HEADINGS.at(Math.round((4 * angle) / Math.PI)) ?? "";
}

// Cells in words, for those who do not see the board.

import type { SvgBoard } from "../../board/board";
import type { Geometry, Point } from "../../board/geometry";
import { CROSS } from "../../board/slots";
import { counted } from "../../lib/format";

const HEADINGS = ["right", "down right", "below", "down left", "left", "up left", "above", "up right"];

/** What never changes about each cell: its place, its room, its clues and its walls. */
export function describeCells({ drawing, geometry }: SvgBoard) {
  const facts: string[][] = [];
  for (const [y, row] of drawing.rows.entries()) {
    for (const [x, cell] of row.entries()) facts[cell] = [`row ${y + 1}`, `column ${x + 1}`];
  }
  const rooms = geometry.groups([...drawing.cells.keys()].filter((cell) => !drawing.blocks?.includes(cell)));
  for (const [index, room] of rooms.length > 1 ? rooms.entries() : []) {
    const number = drawing.glyphs.find(({ kind, cell }) => kind === "number" && room.includes(cell ?? -1));
    // Sighted players take in a room's size and number from any of its cells.
    const elsewhere = `, its number is ${number?.text}`;
    for (const cell of room) {
      facts[cell].push(
        `room ${index + 1} with ${counted(room.length, "cell")}${number && number.cell !== cell ? elsewhere : ""}`,
      );
    }
  }
  for (const { cell, kind, text, at } of drawing.glyphs) {
    const clue = `${kind} ${text}`.trim();
    if (cell !== null) facts[cell].push(clue);
    else
      for (const near of geometry.cellsNear(at)) facts[near].push(`${clue} ${heading(geometry, near, at)}`);
  }
  for (const [cell, sides] of geometry.sides.entries()) {
    const walls = sides.flatMap(({ walled, across }) =>
      walled && across ? heading(geometry, cell, geometry.sideMiddle(cell, across.cell)) : [],
    );
    if (walls.length) facts[cell].push(`wall ${walls.join(" and ")}`);
    if (drawing.given[cell]) facts[cell].push("given");
  }
  return facts.map((words) => [...new Set(words)].join(", "));
}

export function describeMarks({ marks, slots, geometry, drawing }: SvgBoard, cell: number) {
  if (drawing.blocks?.includes(cell)) return "black";
  const towards = (others: number[]) =>
    others.map((other) => heading(geometry, cell, geometry.centres[other])).join(" and ");
  const more = {
    line: towards(slots.joined(marks, cell)),
    cross: towards(slots.joined(marks, cell, CROSS)),
    pencil: slots.pencilled(marks, cell).join(" "),
  };
  const words = Object.entries(more).flatMap(([kind, text]) => (text ? `${kind} ${text}` : []));
  return (marks[cell] || !more.line ? [slots.name(cell, marks[cell]), ...words] : words).join(", ");
}

function heading({ centres }: Geometry, cell: number, [x, y]: Point) {
  return (
    HEADINGS.at(Math.round((4 * Math.atan2(y - centres[cell][1], x - centres[cell][0])) / Math.PI)) ?? ""
  );
}

// What a scene of a step shows, in words.

import { capitalised } from "../lib/format";
import type { SvgBoard } from "./board";
import { describeRings, place, ringRemarks } from "./ring_words";
import type { Scene } from "./scenes";

/** A key to what the scene draws besides the board's usual marks. */
export function sceneKey({ notes, supposed }: Scene) {
  const has = (text: string) => notes.some((note) => note.text === text);
  const keys = [
    notes.some(({ cells }) => cells.length === 1) && "Small digits: what a cell can still be.",
    has("wall") && "Bar: a wall.",
    has("open") && "Two strokes: no wall.",
    (supposed.length > 0 || notes.some((note) => note.supposed)) && "Violet: only supposed.",
  ];
  return keys.filter(Boolean).join(" ");
}

/** For those who do not see the board. */
export function describeScene(view: SvgBoard, scene: Scene) {
  const places: (cells: number[]) => string = (cells) => cells.map((cell) => place(view, cell)).join(" to ");
  const lists: [string, string[]][] = [
    ["lit", byRows(view, scene.focus)],
    ["framed", byRows(view, scene.framed)],
    ["clue", scene.glyphs.map((glyph) => clueText(view, glyph))],
    ["noted", scene.notes.map((note) => `${places(note.cells)}, ${noteText(note)}`)],
    [
      "supposed",
      scene.supposed.map(
        ([slot, value]) => `${places(view.slots.ends(slot) ?? [slot])}, ${view.slots.name(slot, value)}`,
      ),
    ],
  ];
  const said = lists.flatMap(([word, all]) => (all.length ? `${capitalised(word)}: ${all.join("; ")}.` : []));
  return [...said, describeRings(view, scene.rings)].join(" ").trim();
}

/** The words for cells' labels, and the cells that each is true of. */
export function sceneRemarks(view: SvgBoard, { focus, framed, notes, supposed, rings }: Scene) {
  const remarks: Record<string, number[]> = { lit: focus, framed, ...ringRemarks(view, rings) };
  const add: (word: string, cells: number[]) => void = (word, cells) => {
    remarks[word] = [...(remarks[word] ?? []), ...cells];
  };
  for (const note of notes) add(`noted ${noteText(note)}`, note.cells);
  for (const [slot, value] of supposed)
    add(`supposed ${view.slots.name(slot, value)}`, view.slots.ends(slot) ?? [slot]);
  return remarks;
}

function noteText({ cells, text, supposed }: Scene["notes"][0]) {
  const said = cells.length > 1 ? text : [...text].join(" or ") || "no digit";
  return supposed ? `${said} if supposed` : said;
}

function clueText(view: SvgBoard, glyph: number) {
  const { kind, text, cell, at } = view.drawing.glyphs[glyph];
  const [near] = cell === null ? view.geometry.cellsNear(at) : [cell];
  const where =
    near === undefined ? "outside the board" : `${cell === null ? "by" : "at"} ${place(view, near)}`;
  return `${`${kind} ${text}`.trim()} ${where}`;
}

/** Such as "row 2, columns 1 to 4", since a step may light a great many cells. */
function byRows({ drawing: { rows } }: SvgBoard, cells: number[]) {
  return rows.flatMap((row, y) => {
    const columns = row.flatMap((cell, x) => (cells.includes(cell) ? x + 1 : []));
    const [first, last] = [columns[0], columns[columns.length - 1]];
    if (columns.length < 2) return first ? `row ${y + 1}, column ${first}` : [];
    const run = columns.length > 2 && last - first === columns.length - 1;
    return `row ${y + 1}, columns ${run ? `${first} to ${last}` : columns.join(", ")}`;
  });
}

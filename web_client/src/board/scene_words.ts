// What a scene of a step shows, in words.

import { listed, sentences, t } from "../lib/messages";
import { type Described, describeRings, place, placeOf, ringRemarks } from "./ring_words";
import type { Scene } from "./scenes";

/** A key to what the scene draws besides the board's usual marks. */
export function sceneKey({ notes, supposed }: Scene) {
  const has = (text: string) => notes.some((note) => note.text === text);
  return sentences(
    notes.some(({ cells }) => cells.length === 1) && t("Small digits: what a cell can still be."),
    has("wall") && t("Bar: a wall."),
    has("open") && t("Two strokes: no wall."),
    (supposed.length > 0 || notes.some((note) => note.supposed)) && t("Violet: only supposed."),
  );
}

/** For those who do not see the board. */
export function describeScene(view: Described, scene: Scene) {
  const at = (cells: number[], what: string) => t("{place}, {what}", { place: placeOf(view, cells), what });
  const [lit, framed, clues, notes, marks] = [
    byRows(view, scene.focus),
    byRows(view, scene.framed),
    scene.glyphs.map((glyph) => clueText(view, glyph)),
    scene.notes.map((note) => at(note.cells, noteText(note))),
    scene.supposed.map(([slot, value]) => at(view.slots.cellsOf(slot), view.slots.name(slot, value))),
  ].map((items) => items.join("; "));
  return sentences(
    lit && t("Lit: {places}.", { places: lit }),
    framed && t("Framed: {places}.", { places: framed }),
    clues && t("Clue: {clues}.", { clues }),
    notes && t("Noted: {notes}.", { notes }),
    marks && t("Supposed: {marks}.", { marks }),
    describeRings(view, scene.rings),
  );
}

/** The words for cells' labels, and the cells that each is true of. */
export function sceneRemarks(view: Described, { focus, framed, notes, supposed, rings }: Scene) {
  const remarks = { [t("lit")]: focus, [t("framed")]: framed, ...ringRemarks(view, rings) };
  function add(words: string, cells: number[]) {
    remarks[words] = [...(remarks[words] ?? []), ...cells];
  }
  for (const note of notes) add(t("noted {note}", { note: noteText(note) }), note.cells);
  for (const [slot, value] of supposed)
    add(t("supposed {mark}", { mark: view.slots.name(slot, value) }), view.slots.cellsOf(slot));
  return remarks;
}

function noteText({ cells, text, supposed }: Scene["notes"][0]) {
  const side = text === "wall" ? t("wall") : t("open");
  const note = cells.length > 1 ? side : listed([...text], "disjunction") || t("no digit");
  return supposed ? t("{note} if supposed", { note }) : note;
}

function clueText(view: Described, glyph: number) {
  const { kind, text, cell, at } = view.drawing.glyphs[glyph];
  const clue = `${kind} ${text}`.trim();
  if (cell !== null) return t("{clue} at {place}", { clue, place: place(view, cell) });
  const [near] = view.geometry.cellsNear(at);
  if (near === undefined) return t("{clue} outside the board", { clue });
  return t("{clue} by {place}", { clue, place: place(view, near) });
}

/** Such as "row 2, columns 1 to 4", since a step may light a great many cells. */
function byRows({ drawing: { rows } }: Described, cells: number[]) {
  const wanted = new Set(cells);
  return rows.flatMap((inRow, y) => {
    const columns = inRow.flatMap((cell, x) => (wanted.has(cell) ? x + 1 : []));
    const [row, first, last] = [y + 1, columns[0], columns[columns.length - 1]];
    if (columns.length < 2) return first ? t("row {row}, column {column}", { row, column: first }) : [];
    return columns.length > 2 && last - first === columns.length - 1
      ? t("row {row}, columns {first} to {last}", { row, first, last })
      : t("row {row}, columns {columns}", { row, columns: listed(columns.map(String), "unit") });
  });
}

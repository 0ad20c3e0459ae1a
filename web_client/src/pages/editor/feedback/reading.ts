// What a check's feedback comes to on a board.

import type { Clue, Drawing, Feedback } from "wire";
import { CROSS } from "../../../board/slots";
import type { Picture } from "../picture";

/** A cell differs if its mark does, or a line that leaves it. */
export function openCells({ open, open_so_far = [] }: Feedback, { cells, links = [] }: Drawing) {
  return [...new Set((open ?? open_so_far).flatMap((slot) => links[slot - cells.length] ?? slot))];
}

/** Without crosses, which would crowd the board and say no more than the lines do. */
export function forcedMarks({ forced = [] }: Feedback, { given, cells }: Drawing) {
  const marks = [...given];
  for (const [slot, value] of forced) if (slot < cells.length || value !== CROSS) marks[slot] = value;
  return marks;
}

export function marksBeforeStep({ path = [] }: Feedback, place: number, { given }: Drawing) {
  const marks = [...given];
  for (const { changes } of path.slice(0, place)) for (const [slot, value] of changes) marks[slot] = value;
  return marks;
}

export function placed(picture: Picture, clues: Clue[] = []) {
  const wanted = new Set(clues.map(({ kind, at }) => `${kind} ${at}`));
  return picture.clues.filter(({ clue: { kind, at } }) => wanted.has(`${kind} ${at}`));
}

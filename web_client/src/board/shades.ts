import type { Layer } from "./board";
import { DARK, WHITE } from "./slots";
import { PiecedPath } from "./svg";

/** Lightens the cells that are decided and not Dark, dots the bare ones, and keeps clues readable on stone. */
export const shadeLayer: Layer = ({ drawing, geometry, slots, cells, glyphs, overlay }) => {
  const [unshaded, blocks] = [new Set(drawing.unshaded), new Set(drawing.blocks)];
  const clues = cells.map((): SVGElement[] => []);
  for (const { cell, element } of glyphs) if (cell !== null) clues[cell].push(element);
  const dots = new PiecedPath("dots");
  overlay.prepend(dots.element);

  return (marks, changed) => {
    for (const cell of changed) {
      const isLight = marks[cell] >= WHITE || unshaded.has(cell) || slots.joined(marks, cell).length > 1;
      cells[cell].classList.toggle("light", isLight);
      for (const clue of clues[cell])
        clue.classList.toggle("on-stone", marks[cell] === DARK || blocks.has(cell));
    }
    const isBare = (cell: number) =>
      !clues[cell].length &&
      !blocks.has(cell) &&
      !slots.joined(marks, cell).length &&
      !slots.pencilled(marks, cell).length;
    dots.redraw(changed, (cell) => marks[cell] === WHITE && isBare(cell) && `M${geometry.centres[cell]}h0`);
  };
};

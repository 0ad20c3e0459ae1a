import type { Layer } from "./board";
import { between } from "./geometry";
import { DARK } from "./slots";
import { PiecedPath } from "./svg";

/** Draws the line that follows from the shading: a wall around the Dark cells, or a loop through them. */
export const traceLayer: Layer = ({ drawing: { trace }, geometry, writing, element }) => {
  if (!trace) return () => {};
  const { sides, vertices, centres } = geometry;
  const line = new PiecedPath("trace");
  writing.prepend(line.element);
  element.dataset.trace = trace;

  return (marks, changed) => {
    const piece = (cell: number) =>
      sides[cell]
        .filter(({ across }) => (across !== undefined && marks[across.cell] === DARK) === (trace === "loop"))
        .map(({ from, to }) =>
          trace === "loop"
            ? `M${centres[cell]}L${between(vertices[from], vertices[to], 0.5)}`
            : `M${vertices[from]}L${vertices[to]}`,
        )
        .join("");
    const near = [...changed].flatMap((cell) => [
      cell,
      ...sides[cell].flatMap(({ across }) => across?.cell ?? []),
    ]);
    line.redraw(new Set(near), (cell) => marks[cell] === DARK && piece(cell));
  };
};

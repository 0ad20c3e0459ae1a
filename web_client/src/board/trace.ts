import { svg } from "../lib/dom";
import type { Geometry } from "./geometry";
import { between } from "./geometry";
import { DARK } from "./slots";

/** FIXME type: import("./board").Layer */
export function traceLayer({ drawing: { trace }, geometry, slots, writing, element }) {
  const line = svg("path", { class: "trace" });
  writing.prepend(line);
  element.dataset.trace = trace ?? "";
  return (marks) => {
    const dark = slots.cells.filter((cell) => marks[cell] === DARK);
    if (trace) line.setAttribute("d", tracePath(geometry, trace, dark));
  };
}

/** The line that follows from the shading: a wall around the Dark cells, or a loop through them. */
function tracePath({ sides, vertices, centres }: Geometry, kind: "wall" | "loop", cells: number[]) {
  const dark = new Set(cells);
  const pieces = cells
    .flatMap((cell) => sides[cell])
    .filter(({ across }) => (across !== undefined && dark.has(across.cell)) === (kind === "loop"))
    .map(({ cell, from, to }) =>
      kind === "loop"
        ? [centres[cell], between(vertices[from], vertices[to], 0.5)]
        : [vertices[from], vertices[to]],
    );
  return pieces.map((ends) => `M${ends.join("L")}`).join("");
}

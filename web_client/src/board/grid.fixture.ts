import type { Drawing } from "wire";

/** A square grid for unit tests. Cells and vertices are numbered row by row. */
export function grid(width: number, height: number, more: Partial<Drawing> = {}): Drawing {
  const upTo = (count: number) => [...Array(count).keys()];
  const cells = upTo(width * height).map((cell) => {
    const corner = cell + Math.floor(cell / width);
    return [corner, corner + 1, corner + width + 2, corner + width + 1];
  });
  return {
    vertices: upTo((width + 1) * (height + 1)).map((v) => [v % (width + 1), Math.floor(v / (width + 1))]),
    cells,
    rows: upTo(height).map((y) => upTo(width).map((x) => y * width + x)),
    walls: [],
    glyphs: [],
    guides: [],
    slots: cells.map(() => 2),
    tools: [
      { kind: "shade", label: "Dark", value: 1 },
      { kind: "shade", label: "White", value: 2 },
      { kind: "line", label: "Line", value: 1 },
    ] as Drawing["tools"],
    fill: 2,
    can_drop: false,
    given: cells.map(() => 0),
    ...more,
  };
}

// For the unit tests.

import type { Drawing } from "wire";

/** A board of squares, with no walls or clues unless `more` gives them. */
export function grid(width: number, height: number, more: Partial<Drawing> = {}) {
  const upTo = (count: number) => [...Array(count).keys()];
  const rows = upTo(height).map((y) => upTo(width).map((x) => y * width + x));
  const corner = (cell: number) => cell + Math.floor(cell / width);
  return {
    vertices: upTo(height + 1).flatMap((y) => upTo(width + 1).map((x) => [x, y])),
    cells: rows
      .flat()
      .map(corner)
      .map((first) => [first, first + 1, first + width + 2, first + width + 1]),
    rows,
    given: Array(width * height + (more.links?.length ?? 0) + (more.digits ? width * height : 0)).fill(0),
    walls: [],
    glyphs: [],
    tools: [],
    ...more,
  } as Drawing;
}

/** As the browser's, whose keys are its own properties. */
export function emptyStorage() {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Reflect.set(items, key, value),
    removeItem: (key: string) => delete items[key],
  });
  return items;
}

// A chart as the editor holds it. It is a chart file, with all its walls listed and no regions.

export interface DraftClue {
  kind: string;
  at: number;
  values: number[];
}

export type Wall = [number, number];

export interface ChartFile {
  format: 1;
  genre: string;
  size: string;
  title?: string;
  author?: string;
  /** These two are kept from an opened file, until its puzzle changes. */
  difficulty?: string;
  teaches?: string;
  /** Pairs of neighbouring cells. */
  walls: Wall[];
  clues: DraftClue[];
}

export function emptyChart(genre: string, size: string): ChartFile {
  return { format: 1, genre, size, walls: [], clues: [] };
}

export function isEmpty({ walls, clues, title }: ChartFile) {
  return !walls.length && !clues.length && !title;
}

/** In the server's order, so that a step's glyphs mean the same on both sides, and equal charts have equal texts. */
export function tidied(chart: ChartFile): ChartFile {
  const { format, genre, size, title, author, difficulty, teaches } = chart;
  const walls = new Map(chart.walls.map(([a, b]) => [wallKey(a, b), (a < b ? [a, b] : [b, a]) as Wall]));
  return {
    format,
    genre,
    size,
    title: title || undefined,
    author: author || undefined,
    difficulty,
    teaches,
    walls: [...walls.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]),
    clues: chart.clues
      .map(({ kind, at, values }) => ({ kind, at, values }))
      .sort((a, b) => (a.kind === b.kind ? a.at - b.at : a.kind < b.kind ? -1 : 1)),
  };
}

/** The chart file of the puzzle alone, with no title, author or grade. */
export function puzzleTextOf({ format, genre, size, walls, clues }: ChartFile) {
  return JSON.stringify({ format, genre, size, walls, clues });
}

export function wallKey(a: number, b: number) {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

/** For what comes from storage or from a file. It says nothing of whether the clues make sense. */
export function isChartFile(value: unknown): value is ChartFile {
  const { format, genre, size, title = "", author = "", walls, clues } = Object(value);
  const isNumbers = (list: unknown) => Array.isArray(list) && list.every(Number.isInteger);
  return (
    format === 1 &&
    [genre, size, title, author].every((words) => typeof words === "string") &&
    Array.isArray(walls) &&
    walls.every((wall) => isNumbers(wall) && wall.length === 2) &&
    Array.isArray(clues) &&
    clues.every(
      (clue) => typeof clue?.kind === "string" && Number.isInteger(clue.at) && isNumbers(clue.values),
    )
  );
}

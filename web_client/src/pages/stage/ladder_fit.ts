// How large a list's letters can be, and which of its rows are on a page.

import type { Row } from "./scene";

// These are in em, and agree with ladder.css.
export const COLUMN_GAP = 0.6;
const ROW_PITCH = { least: 1.8, most: 3 };
/** The second row of a match moves up to the first. */
const CLOSER = 0.5;
const NOTE_SIZE = 0.75;
/** In rem, which is a sixtieth of the screen's width. The smallest is 23 px of 1080. */
const FONT = { least: 0.72, most: 2.6 };
const MOST_COLUMNS = 6;
const LEADERS = 3;
/** In a longer list, keeping half of a page in place would make too many pages. */
const LONG_LIST = 100;

export type Fit = { font: number; pitch: number; columns: number; perColumn: number };

/** A row at a column, and the way down in em. */
export interface Cell {
  row: Row;
  x: number;
  y: number;
}

/** What a row needs. A very long name is cut short, sooner than make all the others small. */
export function widthInEm(rows: Row[], measure: (text: string) => number) {
  const widest = (texts: (string | undefined)[]) =>
    Math.max(0, ...[...new Set(texts)].map((text) => measure(text ?? "")));
  const spaced = (em: number) => em && em + 0.4;
  const name = widest(rows.map((row) => row.name));
  const note = NOTE_SIZE * widest(rows.map((row) => row.note));
  // A live list leaves room for the times to come.
  const value = widest(rows.map((row) => ("done" in row ? "0:00.000" : row.value)));
  return (
    2.8 +
    (rows.some(({ place }) => place !== undefined) ? 2.6 : 0) +
    Math.min(Math.max(name, 4), rows.length > 16 && value ? 9.5 : 18) +
    (rows.some(({ rise }) => rise) ? 2.4 : 0) +
    Math.min(note, 7) +
    spaced(value)
  );
}

/**
 * The columns that allow the largest letters, or at the smallest letters as many as there is room for.
 * @param space In rem.
 * @param group So many rows stay together.
 */
export function fit(
  count: number,
  rowEm: number,
  { width, height }: { width: number; height: number },
  group: number,
): Fit {
  // Groups need space between them.
  const leastPitch = group > 1 ? 2.1 : ROW_PITCH.least;
  const byWidth = (columns: number) => width / (columns * (rowEm + COLUMN_GAP) - COLUMN_GAP);
  /** @param groups In each. */
  function laidOut(columns: number, groups: number) {
    const perColumn = group * Math.max(1, groups);
    const font = Math.min(FONT.most, byWidth(columns), height / (perColumn * leastPitch));
    return { columns, perColumn, font, pitch: Math.min(ROW_PITCH.most, height / (perColumn * font)) };
  }
  const fits = Array.from({ length: MOST_COLUMNS }, (_, at) =>
    laidOut(at + 1, Math.ceil(count / group / (at + 1))),
  );
  const readable = fits.filter(({ font }) => font >= FONT.least);
  // Another column has to be worth it.
  if (readable.length) return readable.reduce((best, next) => (next.font > 1.15 * best.font ? next : best));
  const columns = fits.filter((each) => byWidth(each.columns) >= FONT.least).length;
  return laidOut(Math.max(1, columns), Math.floor(height / (FONT.least * leastPitch * group)));
}

/**
 * The top of the list stays while the rest turns over. Of bare names, the top is the newest.
 * @param page From 0. It wraps around.
 */
export function pageOf(rows: Row[], { columns, perColumn, pitch }: Fit, page: number) {
  const placed = (shown: Row[]): Cell[] =>
    shown.map((row, at) => ({
      row,
      x: Math.floor(at / perColumn),
      y: (at % perColumn) * pitch - (row.match && at % 2 ? CLOSER : 0),
    }));
  const room = columns * perColumn;
  if (rows.length <= room) return { cells: placed(rows), count: 1 };
  const leaders = Math.min(rows.length > LONG_LIST ? LEADERS : room, Math.floor(room / 2));
  const pinned = rows[0].match ? 0 : columns > 2 ? perColumn : leaders;
  const ordered = rows[0].match || rows[0].value ? rows : [...rows].reverse();
  const count = Math.ceil((rows.length - pinned) / (room - pinned));
  const first = pinned + (page % count) * (room - pinned);
  return {
    cells: placed([...ordered.slice(0, pinned), ...ordered.slice(first, first + room - pinned)]),
    count,
  };
}

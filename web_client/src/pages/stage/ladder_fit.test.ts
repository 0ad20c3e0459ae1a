import { expect, test } from "vitest";
import { COLUMN_GAP, fit, pageOf, widthInEm } from "./ladder_fit";
import type { Row } from "./scene";

const SPACE = { width: 57, height: 24 };

function rows(count: number, more: Partial<Row> = {}): Row[] {
  return Array.from({ length: count }, (_, at) => ({ id: String(at), name: `Racer ${at}`, ...more }));
}

function pagesOf(all: Row[], group = 1) {
  const fitted = fit(all.length, 16, SPACE, group);
  return Array.from({ length: pageOf(all, fitted, 0).count }, (_, page) =>
    pageOf(all, fitted, page).cells.map(({ row }) => Number(row.id)),
  );
}

test.each([0, 1, 12, 64, 500])("%i rows stay inside their space, and can be read", (count) => {
  const { font, pitch, columns, perColumn } = fit(count, 16, SPACE, 1);
  expect(font).toBeGreaterThanOrEqual(0.72);
  expect(font * pitch * perColumn).toBeLessThanOrEqual(SPACE.height + 1e-9);
  expect(font * (columns * (16 + COLUMN_GAP) - COLUMN_GAP)).toBeLessThanOrEqual(SPACE.width + 1e-9);
});

test("twelve results are all on one page", () => {
  expect(pagesOf(rows(12, { value: "1:00" })).map((page) => page.length)).toEqual([12]);
});

test("a long list shows everyone in turn, and its leaders throughout", () => {
  const pages = pagesOf(rows(500, { value: "1:00" }));
  expect(new Set(pages.flat()).size).toBe(500);
  for (const page of pages) expect(page.slice(0, 3)).toEqual([0, 1, 2]);
});

test("of bare names, the newest stay", () => {
  expect(new Set(pagesOf(rows(500)).map(([first]) => first))).toEqual(new Set([499]));
});

test("a match is never split between pages or columns", () => {
  expect(fit(130, 16, SPACE, 2).perColumn % 2).toBe(0);
  const pages = pagesOf(rows(130, { match: true }), 2);
  expect(pages.flat()).toEqual(rows(130).map(({ id }) => Number(id)));
  for (const page of pages) expect(page.length % 2).toBe(0);
});

test("one very long name does not make all the others small", () => {
  const width = (letters: number) =>
    widthInEm([{ id: "a", name: "W".repeat(letters) }], (text) => text.length);
  expect(width(10)).toBeLessThan(width(18));
  expect(width(40)).toBe(width(18));
});

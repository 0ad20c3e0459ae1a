// Gives each slide its turn, and each page of a slide's list.

import type { Scene, Slide } from "./scene";

const SLIDE_MS = 12_000;
const PAGE_MS = 8000;
/** How long a table stands as it was, before it moves. */
const BEFORE_MS = 2000;

export interface Turn {
  moment: string;
  slide: Slide;
  /** From 0. */
  page: number;
  since: number;
  /** The slide's rows, or those that it opens with. */
  rows: Slide["rows"];
}

/** @param pages How many the list of the last turn has. */
export function turnAt(
  now: number,
  { moment, slides }: Pick<Scene, "moment" | "slides">,
  last: Turn | undefined,
  pages: number,
): Turn {
  let index = moment === last?.moment ? slides.findIndex(({ name }) => name === last.slide.name) : -1;
  let { page, since } = last && index >= 0 ? last : { page: 0, since: now };
  if (now - since > (page ? PAGE_MS : SLIDE_MS)) {
    since = now;
    page = page + 1 < pages ? page + 1 : 0;
    if (!page) index = (index + 1) % slides.length;
  }
  const slide = slides[Math.max(0, index)];
  const rows = (!page && now - since < BEFORE_MS && slide.before) || slide.rows;
  return { moment, slide, page, since, rows };
}

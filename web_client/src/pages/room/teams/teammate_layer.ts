// On a shared board: who made each mark, and where teammates point.

import { effect } from "@preact/signals";
import type { SvgBoard } from "../../../board/board";
import { between } from "../../../board/geometry";
import { boardText } from "../../../board/glyph";
import { svg } from "../../../board/svg";
import type { PendingStrokes } from "../../../input/strokes/pending_strokes";
import { steady } from "../../../lib/steady";
import { tintOf } from "../../../parts/people/looks";
import { authors, cursors, type Teammate, teammates } from "./teammates";

// So that colour is not all that tells teammates apart. Each fits a square from -1 to 1.
const SIGNS = [
  "M0-1L1 .8H-1Z",
  "M-.8-.8H.8V.8H-.8Z",
  "M0-1L1 0L0 1L-1 0Z",
  "M-.9 0a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0-1.8 0Z",
  "M0 1L1-.8H-1Z",
  "M-.35-1h.7v.65H1v.7H.35V1h-.7V.35H-1v-.7h.65Z",
  "M-1-.45H1v.9H-1Z",
  "M-.45-1h.9V1h-.9Z",
];
const POINT_EVERY_MS = 250;
const SIGN_SIZE = 0.11;
/** Of the board's width, so that a large chart's signs can still be made out on a phone. */
const LEAST_SIGN_SHARE = 0.014;
const LONGEST_LABEL = 10;

export function signOf({ place }: Teammate) {
  return SIGNS[place % SIGNS.length];
}

/** Draws on the board until what it gives is called. */
export function showTeammates(view: SvgBoard, strokes: PendingStrokes) {
  const [signs, pointers] = [svg("g", { class: "teammate-signs" }), svg("g", { class: "teammate-cursors" })];
  const signed = steady(() => {
    const { marks } = strokes.board;
    return authors.value.flatMap((author, slot) => {
      const teammate = teammates.value.find(({ id }) => id === author);
      return teammate && marks[slot] !== view.drawing.given[slot] ? [{ slot, teammate }] : [];
    });
  });
  view.overlay.append(signs, pointers);
  const stops = [
    effect(() =>
      signs.replaceChildren(...signed.value.map(({ slot, teammate }) => sign(view, slot, teammate))),
    ),
    effect(() =>
      pointers.replaceChildren(...teammates.value.flatMap((one) => cursor(view, one, cursors.value[one.id]))),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
    for (const layer of [signs, pointers]) layer.remove();
  };
}

/**
 * Tells where this player points, until what it gives is called.
 * @param tell False if it could not be sent.
 */
export function reportPointing(view: SvgBoard, tell: (cell: number) => boolean) {
  const listening = new AbortController();
  let [cell, told, timer] = [-1, -1, 0];

  function report() {
    timer = 0;
    if (cell === told || listening.signal.aborted || !tell(cell)) return;
    told = cell;
    timer = setTimeout(report, POINT_EVERY_MS);
  }

  function point({ target }: Event) {
    const pointed = view.cells.indexOf(target as SVGPolygonElement);
    if (pointed < 0) return;
    cell = pointed;
    if (!timer) report();
  }

  for (const type of ["pointerover", "focusin"])
    view.element.addEventListener(type, point, { signal: listening.signal });
  return () => listening.abort();
}

/** Halfway along a link, or off a cell's middle, where it hides no clue or digit. */
function sign({ geometry, slots, cells, element }: SvgBoard, slot: number, teammate: Teammate) {
  const ends = slots.ends(slot);
  const cell = slot < cells.length ? slot : slot - slots.pencilSlot(0);
  const offset = ends ? 0 : 0.6 * geometry.inradius(cell);
  const [x, y] = ends
    ? between(geometry.centres[ends[0]], geometry.centres[ends[1]], 0.5)
    : geometry.centres[cell];
  const wanted = Math.max(SIGN_SIZE, LEAST_SIGN_SHARE * element.viewBox.baseVal.width);
  const size = Math.min(wanted, Math.max(SIGN_SIZE, ends ? wanted : offset / 2));
  const transform = `translate(${x + offset} ${y + offset}) scale(${size})`;
  return tinted(svg("path", { d: signOf(teammate), transform }), teammate);
}

function cursor({ geometry, element }: SvgBoard, teammate: Teammate, cell: number | null) {
  if (cell == null) return [];
  const [[x, y], radius] = [geometry.centres[cell], geometry.inradius(cell)];
  const letters = [...teammate.name];
  const label =
    letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : teammate.name;
  // Near either side the name runs inwards, or the board's edge would cut it off.
  const { x: left, width } = element.viewBox.baseVal;
  const across = (x - left) / width;
  const side = across < 0.2 ? -1 : across > 0.8 ? 1 : 0;
  const text = boardText(label, 0.12 + 0.02 * width, {
    x: x + side * radius,
    y: y - radius + 0.06,
    "text-anchor": ["start", "middle", "end"][side + 1],
  });
  return tinted(svg("g", {}, svg("path", { d: geometry.path([cell]) }), text), teammate);
}

function tinted(element: SVGElement, { id }: Teammate) {
  element.style.setProperty("--tint", tintOf(id)["--tint"]);
  return element;
}

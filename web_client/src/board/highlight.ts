import "./highlight.css";
import type { Fault, Glyph } from "wire";
import type { SvgBoard } from "./board";
import { between, distance } from "./geometry";
import { boardText, glyphRadius } from "./glyph";
import { CROSS, DARK, DIGIT_BASE, UNDECIDED, WHITE } from "./slots";
import { svg } from "./svg";

/** Shows a mark; or a cross, for UNDECIDED; or nothing. */
export type Ring = [slot: number, value: number | null];

const FRAME_INSET = 0.1;
const RING_RADIUS = 0.38;
const LINK_RING_RADIUS = 0.3;
const RING_WIDTH = 0.13;

/** Points at things on a board: a fault's cells and clues, or what a step is about and what it decides. */
export class Highlight {
  #view;
  #tint = svg("path", { class: "focus" });
  #faults = svg("g", { class: "faults" });
  #rings = svg("g", { class: "targets" });
  #ringed = "";

  constructor(view: SvgBoard) {
    this.#view = view;
    view.writing.before(this.#tint, this.#faults, this.#rings);
  }

  /** @param element Goes under the rings. */
  underlay(element: SVGElement) {
    this.#tint.after(element);
  }

  showFault(fault: Pick<Fault, "cells" | "glyphs"> | null) {
    const { geometry, drawing } = this.#view;
    const frames = (fault?.cells ?? []).map((cell) => geometry.inset(cell, FRAME_INSET));
    const clues = (fault?.glyphs ?? []).map((glyph) => {
      const r = glyphRadius(drawing.glyphs[glyph]);
      return `M${drawing.glyphs[glyph].at}m0 ${-r}a${r} ${r} 0 1 0 .001 0`;
    });
    for (const [glyph, { element }] of this.#view.glyphs.entries())
      element.classList.toggle("at-fault", fault?.glyphs?.includes(glyph) ?? false);
    const outlines = Object.entries({ cells: frames, clues }).filter(([, parts]) => parts.length);
    // No one colour stands out on both Dark and White, so a dark line runs along a light one.
    this.#faults.replaceChildren(
      ...["casing", "core"].flatMap((tone) =>
        outlines.map(([kind, parts]) => svg("path", { class: `${kind} ${tone}`, d: parts.join("") })),
      ),
    );
  }

  showFocus(cells: number[]) {
    this.#tint.setAttribute("d", this.#view.geometry.path(cells));
  }

  showRings(rings: Ring[]) {
    if (this.#ringed === String(rings)) return;
    this.#ringed = String(rings);
    this.#rings.replaceChildren(...rings.map((ring) => this.#ring(ring)));
    const values = new Map(rings);
    for (const { cell, element } of this.#view.glyphs) {
      element.classList.toggle("on-dark", values.get(cell ?? -1) === DARK);
      element.classList.toggle("on-white", values.get(cell ?? -1) === WHITE);
    }
  }

  #ring([slot, value]: Ring) {
    const { geometry, slots, drawing } = this.#view;
    const ends = slots.ends(slot);
    const [x, y] = ends ? geometry.sideMiddle(...ends) : geometry.centres[slot];
    const clue = drawing.glyphs.find((glyph) => glyph.cell === slot);
    const r = ends ? LINK_RING_RADIUS : ringRadius(this.#view, slot, clue);
    const circle = (kind: string, radius: number) => svg("circle", { class: kind, cx: x, cy: y, r: radius });
    const ring = svg("g", {}, circle("casing", r), circle("core ring", r));
    if (value === UNDECIDED && clue) {
      // A cross would strike the clue out.
      ring.replaceChildren(circle("casing", r), circle("core wrong", r));
    } else if (value === UNDECIDED) {
      const d = `M${x - r / 2} ${y - r / 2}l${r} ${r}m0 ${-r}l${-r} ${r}`;
      ring.append(svg("path", { class: "casing", d }), svg("path", { class: "core wrong", d }));
    } else if (value === CROSS && ends) {
      ring.append(svg("path", { class: "cross", d: `M${x} ${y}m-.08-.08l.16.16m0-.16l-.16.16` }));
    } else if (value && ends) {
      const tips = ends.map((cell) => between([x, y], geometry.centres[cell], 0.5));
      ring.append(svg("path", { class: "line", d: `M${tips.join("L")}` }));
    } else if (value) {
      ring.append(circle(value === DARK ? "dark" : "white", r - 0.09));
      if (value > DIGIT_BASE) ring.append(boardText(String(value - DIGIT_BASE), 1.2 * r, { x, y }));
    }
    return ring;
  }
}

/** A ring goes round the cell's own clue, and keeps clear of those on its sides and corners. */
function ringRadius({ geometry, drawing }: SvgBoard, cell: number, clue: Glyph | undefined) {
  const beside = drawing.glyphs
    .filter((glyph) => glyph.cell === null)
    .map(({ at, size = 0.52 }) => distance(at, geometry.centres[cell]) - 0.75 * size - RING_WIDTH / 2);
  const usual = Math.min(RING_RADIUS, 1.1 * geometry.inradius(cell));
  return Math.min(Math.max(usual, clue ? glyphRadius(clue) + RING_WIDTH / 2 : 0), ...beside);
}

import "./step_view.css";
import type { Glyph } from "wire";
import type { SvgBoard } from "./board";
import { edgeNotePath } from "./edge_notes";
import { boardText, boardTextRows, glyphRadius } from "./glyph";
import { Highlight } from "./highlight";
import { crossPath, linePath } from "./lines";
import { type Scene, sceneOf } from "./scenes";
import { DARK, DIGIT_BASE, LINE, WHITE } from "./slots";
import { svg } from "./svg";

const FRAME_INSET = 0.095;
const SUPPOSED_INSET = 0.15;

/** Draws a scene of a step over a board's marks. Hints, lessons and replays all show steps through it. */
export class StepView {
  #view;
  #highlight;
  #ground = svg("path", { class: "scene lit" });
  #below = svg("g", { class: "scene" });
  #above = svg("g", { class: "scene" });
  #shown = "";

  /** @param highlight The board's own, if it has one. */
  constructor(view: SvgBoard, highlight: Highlight = new Highlight(view)) {
    this.#view = view;
    this.#highlight = highlight;
    view.overlay.prepend(this.#ground);
    highlight.underlay(this.#below);
    view.writing.after(this.#above);
  }

  /** @param scene Show it again whenever the board's marks have changed. */
  show(scene: Scene | null) {
    const { focus, framed, glyphs, notes, supposed, rings } = scene ?? sceneOf({});
    const view = this.#view;
    const state = JSON.stringify([scene, scene && view.marks]);
    if (state === this.#shown) return;
    this.#shown = state;
    const coming = new Map([...supposed, ...rings]);
    const isOpen = (cell: number) => [0, WHITE].includes(coming.get(cell) ?? view.marks[cell]);
    const open = notes.filter(({ cells }) => cells.length > 1 || isOpen(cells[0]));
    // In a small cell, a ring would hide a frame that was drawn in.
    const ringed = new Map(rings);
    const frames = framed.map((c) => view.geometry.inset(c, ringed.has(c) ? 0 : FRAME_INSET)).join("");

    view.element.classList.toggle("explaining", focus.length + framed.length > 0);
    this.#highlight.showRings(rings);
    // Most of the light lies under the stones, so that they still look Dark.
    this.#ground.setAttribute("d", view.geometry.path(focus));
    this.#below.replaceChildren(
      svg("path", { class: "lit", d: view.geometry.path(focus) }),
      svg("path", { class: "lit-rim", d: rim(view, focus) }),
      ...supposed.map(([slot, value]) => supposedMark(view, slot, value)),
      ...["casing", "core"].map((tone) => svg("path", { class: `frames ${tone}`, d: frames })),
      ...open.filter(({ cells }) => cells.length > 1).map((note) => edgeNote(view, note)),
      ...glyphs
        .map((glyph) => view.drawing.glyphs[glyph])
        .filter(({ cell }) => coming.get(cell ?? -1) !== DARK)
        .map(halo),
    );
    this.#above.replaceChildren(
      ...open.filter(({ cells }) => cells.length === 1).map((note) => cellNote(view, note)),
    );
    const triedDark = supposed.filter(([, value]) => value === DARK).map(([slot]) => slot);
    for (const [glyph, { cell, element }] of view.glyphs.entries()) {
      element.classList.toggle("picked", glyphs.includes(glyph));
      element.classList.toggle("on-supposed", triedDark.includes(cell ?? -1));
    }
    // The player's own pencil marks may differ from the step's, and would lie under them.
    const written = new Set([
      ...coming.keys(),
      ...open.flatMap(({ cells }) => (cells.length > 1 ? [] : cells)),
    ]);
    for (const element of view.writing.querySelectorAll(".pencil"))
      element.classList.toggle("covered", written.has(Number(element.getAttribute("data-cell"))));
  }
}

function rim({ geometry: { sides, vertices } }: SvgBoard, cells: number[]) {
  return cells
    .flatMap((cell) => sides[cell])
    .filter(({ across, walled }) => !walled && !cells.includes(across?.cell ?? -1))
    .map(({ from, to }) => `M${vertices[from]}L${vertices[to]}`)
    .join("");
}

function halo(glyph: Glyph) {
  return svg("circle", { class: "halo", cx: glyph.at[0], cy: glyph.at[1], r: glyphRadius(glyph) });
}

function supposedMark({ geometry, slots }: SvgBoard, slot: number, value: number) {
  const ends = slots.ends(slot);
  if (ends && value === LINE) return svg("path", { class: "supposed line", d: linePath(geometry, ends) });
  if (ends) return svg("path", { class: "supposed cross", d: crossPath(geometry, ends) });
  const [[x, y], space] = [geometry.centres[slot], Math.min(geometry.inradius(slot), 0.6)];
  return svg(
    "g",
    { class: `supposed ${value === DARK ? "dark" : "white"}` },
    svg("path", { d: geometry.inset(slot, Math.min(SUPPOSED_INSET, 0.3 * space)) }),
    value > DIGIT_BASE && boardText(String(value - DIGIT_BASE), 0.2 + 0.7 * space, { x, y }),
  );
}

function edgeNote({ geometry }: SvgBoard, { cells, text, supposed }: Scene["notes"][0]) {
  const d = edgeNotePath(geometry, cells, text === "wall");
  const paths = ["casing", "core"].map((tone) => svg("path", { class: tone, d }));
  return svg("g", { class: `note ${text}${supposed ? " supposed" : ""}` }, ...paths);
}

/** The digits that a cell can still hold. */
function cellNote({ geometry }: SvgBoard, { cells: [cell], text, supposed }: Scene["notes"][0]) {
  const rows = (text || "–").match(text.length === 4 ? /../g : /.{1,3}/g) ?? [];
  const size = Math.min(0.4, geometry.inradius(cell) * (rows.length > 2 ? 0.6 : 0.8));
  return svg(
    "g",
    { class: `note digits-left${supposed ? " supposed" : ""}` },
    ...boardTextRows(rows, size, geometry.centres[cell]),
  );
}

import type { Drawing } from "wire";
import { keyedList, svg } from "../lib/dom";
import { geometryOf } from "./geometry";
import { glyphElement } from "./glyph";
import { DARK, Slots, WHITE } from "./slots";
import { stone } from "./stone";

/** Adds itself to a board, and draws marks. */
export type Layer = (view: SvgBoard) => (marks: number[]) => void;

const MARGIN = 0.16;

/** Draws a chart with marks on it. It knows no rules and takes no input. */
export class SvgBoard {
  marks: number[] = [];
  falling = svg("g");

  #dots = svg("path", { class: "dots" });
  #layers: ReturnType<Layer>[] = [];
  #showStones;

  constructor(drawing: Drawing) {
    const geometry = geometryOf(drawing);
    const { left, right, top, bottom } = geometry.box;
    const [width, height] = [right - left + 2 * MARGIN, bottom - top + 2 * MARGIN];
    const joined = (lines: number[][][]) => lines.map((ends) => `M${ends.join("L")}`).join("");
    const stones = svg("g", { class: "stones" });

    this.drawing = drawing;
    this.geometry = geometry;
    this.slots = new Slots(drawing);
    this.cells = geometry.polygons.map((points) =>
      svg("polygon", { class: "cell", points: points.join(" ") }),
    );
    this.rows = drawing.rows.map((row) => svg("g", {}, ...row.map((cell) => this.cells[cell])));
    this.glyphs = drawing.glyphs.map((glyph) => ({ cell: glyph.cell, element: glyphElement(glyph) }));
    this.#showStones = keyedList(stones, (key) => ({
      element: stone(geometry, key.split(",").map(Number)),
      update() {},
    }));
    this.writing = svg("g", { class: "glyphs" }, ...this.glyphs.map((glyph) => glyph.element));
    this.overlay = svg(
      "g",
      { "aria-hidden": "true" },
      this.#dots,
      svg("path", {
        class: "walls",
        d: joined(drawing.walls.map((ends) => ends.map((v) => drawing.vertices[v]))),
      }),
      svg("path", { class: "blocks", d: geometry.path(drawing.blocks ?? []) }),
      ...["guides-casing", "guides"].map((layer) => svg("path", { class: layer, d: joined(drawing.guides) })),
      stones,
      this.falling,
      this.writing,
    );
    this.element = svg(
      "svg",
      {
        class: "board",
        role: "img",
        "aria-label": "Board",
        viewBox: `${left - MARGIN} ${top - MARGIN} ${width} ${height}`,
      },
      svg("path", { class: "slab", d: geometry.path([...drawing.cells.keys()]) }),
      ...this.rows,
      this.overlay,
    );
    this.element.style.setProperty("--ratio", String(width / height));
    this.element.style.setProperty("--units", String(width));
  }

  /** @param layers To be added before any marks are shown. */
  addLayers(layers: Layer[]) {
    this.#layers = layers.map((layer) => layer(this));
    return this;
  }

  show(marks: number[]) {
    if (marks.length === this.marks.length && marks.every((mark, slot) => mark === this.marks[slot])) return;
    const { drawing, slots } = this;
    const isBare = (cell: number) =>
      !slots.joined(marks, cell).length && !slots.pencilled(marks, cell).length;
    for (const [cell, element] of this.cells.entries()) {
      const light =
        marks[cell] >= WHITE || drawing.unshaded?.includes(cell) || slots.joined(marks, cell).length > 1;
      element.classList.toggle("light", light);
    }
    for (const layer of this.#layers) layer(marks);
    this.marks = marks;
    const marked = (mark: number) => slots.cells.filter((cell) => marks[cell] === mark);
    const labelled = new Set([...this.glyphs.map((glyph) => glyph.cell), ...(drawing.blocks ?? [])]);
    const dotted = marked(WHITE).filter((cell) => !labelled.has(cell) && isBare(cell));
    this.#dots.setAttribute("d", dotted.map((cell) => `M${this.geometry.centres[cell]}h0`).join(""));
    this.#showStones(this.geometry.groups(marked(DARK)).map((cells) => [String(cells), null]));
    for (const { cell, element } of this.glyphs) {
      element.classList.toggle(
        "on-stone",
        cell !== null && (marks[cell] === DARK || drawing.blocks?.includes(cell) === true),
      );
    }
  }

  get dropped() {
    return this.element.classList.contains("dropped");
  }

  lift() {
    this.element.classList.remove("dropped");
    this.falling.replaceChildren();
  }
}

/** From the screen to the board's own coordinates. */
export function pointOn(board: SVGSVGElement, clientX: number, clientY: number): [number, number] {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
  return [x, y];
}

import "./board.css";
import type { Drawing } from "wire";
import { t } from "../lib/messages";
import { addDefs } from "./defs";
import { digitLayer } from "./digits";
import { type Geometry, geometryOf, type Point } from "./geometry";
import { glyphElement } from "./glyph";
import { lineLayer } from "./lines";
import { shadeLayer } from "./shades";
import { Slots } from "./slots";
import { stoneLayer } from "./stone";
import { svg } from "./svg";
import { traceLayer } from "./trace";

/** Adds itself to a board, and then draws the marks of the cells that have changed. */
export type Layer = (view: SvgBoard) => (marks: number[], changed: Set<number>) => void;

const MARGIN = 0.16;

/** Draws a chart with marks on it. It knows no rules and takes no input. */
export class SvgBoard {
  readonly drawing: Drawing;
  readonly geometry: Geometry;
  readonly slots: Slots;
  readonly element: SVGSVGElement;
  readonly rows: SVGGElement[];
  readonly cells: SVGPolygonElement[];
  readonly glyphs: { cell: number | null; element: SVGGElement }[];
  /** All that lies over the cells. */
  readonly overlay: SVGGElement;
  readonly stones = svg("g", { class: "stones" });
  readonly falling = svg("g");
  /** Clues, digits and lines. */
  readonly writing: SVGGElement;
  /** For style sheets: its width over its height, and its width in cells. */
  readonly proportions: Record<string, string>;
  marks: number[] = [];

  #layers;

  constructor(drawing: Drawing) {
    const geometry = geometryOf(drawing);
    const { left, right, top, bottom } = geometry.box;
    const [width, height] = [right - left + 2 * MARGIN, bottom - top + 2 * MARGIN];
    const joined = (lines: number[][][]) => lines.map((ends) => `M${ends.join("L")}`).join("");

    this.drawing = drawing;
    this.geometry = geometry;
    this.slots = new Slots(drawing);
    this.cells = geometry.polygons.map((points) =>
      svg("polygon", { class: "cell", points: points.join(" ") }),
    );
    this.rows = drawing.rows.map((row) => svg("g", {}, ...row.map((cell) => this.cells[cell])));
    this.glyphs = drawing.glyphs.map((glyph) => ({ cell: glyph.cell, element: glyphElement(glyph) }));
    this.writing = svg("g", { class: "glyphs" }, ...this.glyphs.map((glyph) => glyph.element));
    this.overlay = svg(
      "g",
      { "aria-hidden": "true" },
      svg("path", { class: "guides", d: joined(drawing.guides) }),
      svg("path", {
        class: "walls",
        d: joined(drawing.walls.map((ends) => ends.map((v) => drawing.vertices[v]))),
      }),
      svg("path", { class: "blocks", d: geometry.path(drawing.blocks ?? []) }),
      svg("path", { class: "guide-ends", d: joined(drawing.guides.flat().map((end) => [end, end])) }),
      this.stones,
      this.falling,
      this.writing,
    );
    this.element = svg(
      "svg",
      {
        class: "board",
        role: "img",
        "aria-label": t("Board"),
        viewBox: `${left - MARGIN} ${top - MARGIN} ${width} ${height}`,
      },
      svg("path", { class: "slab", d: geometry.path(this.slots.cells) + joined(drawing.holes ?? []) }),
      ...this.rows,
      this.overlay,
    );
    this.proportions = { "--ratio": String(width / height), "--units": String(width) };
    for (const [name, value] of Object.entries(this.proportions)) this.element.style.setProperty(name, value);
    this.#layers = [shadeLayer, stoneLayer, traceLayer, lineLayer, digitLayer].map((layer) => layer(this));
    addDefs();
  }

  /**
   * Redraws only what differs from the last marks, which must not have been changed in place.
   * @returns The cells whose marks, lines or pencil marks have changed.
   */
  show(marks: number[]) {
    const changed = this.slots.changedCells(this.marks, marks);
    if (!changed.size) return changed;
    this.marks = marks;
    for (const layer of this.#layers) layer(marks, changed);
    return changed;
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
export function pointOn(board: SVGSVGElement, clientX: number, clientY: number): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
  return [x, y];
}

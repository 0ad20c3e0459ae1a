/** @import {SvgBoard} from "../../board/board.js" */

import { between } from "../../board/geometry.js";
import { boardText } from "../../board/glyph.js";
import { svg } from "../../lib/dom.js";
import { tinted } from "../../ui/person.js";

/** @typedef {{id: string, name: string, sign: string}} Teammate */

// So that colour is not all that tells teammates apart. Each fits a square from -1 to 1.
export const SIGNS = [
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

/** On a shared board: who made each mark, and where teammates point. It reports where this player does. */
export class TeammateLayer {
  #signs = svg("g", { class: "teammate-signs" });
  #cursors = svg("g", { class: "teammate-cursors" });
  #drawn = "";
  #point;
  #timer = 0;
  /** @type {number | null} */
  #cell = null;
  /** @type {number | null} */
  #told = null;

  /**
   * @param {SvgBoard} view
   * @param {(cell: number | null) => boolean} point False if it could not be sent.
   */
  constructor(view, point) {
    this.view = view;
    this.#point = point;
    view.overlay.append(this.#signs, this.#cursors);
    for (const type of ["pointerover", "focusin"]) {
      view.element.addEventListener(type, ({ target }) => {
        const cell = view.cells.indexOf(/** @type {SVGPolygonElement} */ (target));
        if (cell < 0) return;
        this.#cell = cell;
        if (!this.#timer) this.#tell();
      });
    }
  }

  /**
   * @param {Teammate[]} teammates
   * @param {(string | null)[]} authors
   * @param {Map<string, number | null>} cursors
   */
  show(teammates, authors, cursors) {
    const { marks, drawing } = this.view;
    const signed = authors.flatMap((author, slot) => {
      const teammate = marks[slot] !== drawing.given[slot] && teammates.find(({ id }) => id === author);
      return teammate ? [{ slot, teammate }] : [];
    });
    const state = String(signed.map(({ slot, teammate }) => slot + teammate.id));
    if (state !== this.#drawn)
      this.#signs.replaceChildren(...signed.map(({ slot, teammate }) => this.#sign(slot, teammate)));
    this.#drawn = state;
    this.#cursors.replaceChildren(
      ...teammates.flatMap((teammate) => this.#cursor(teammate, cursors.get(teammate.id) ?? null)),
    );
  }

  #tell() {
    this.#timer = 0;
    if (this.#cell === this.#told || !this.view.element.isConnected || !this.#point(this.#cell)) return;
    this.#told = this.#cell;
    this.#timer = setTimeout(() => this.#tell(), POINT_EVERY_MS);
  }

  /**
   * Halfway along a link, or off a cell's middle, where it hides no clue or digit.
   * @param {number} slot
   * @param {Teammate} teammate
   */
  #sign(slot, { id, sign }) {
    const { geometry, slots, cells, element } = this.view;
    const ends = slots.ends(slot);
    const cell = slot < cells.length ? slot : slot - slots.pencilSlot(0);
    const offset = ends ? 0 : 0.6 * geometry.inradius(cell);
    const [x, y] = ends
      ? between(geometry.centres[ends[0]], geometry.centres[ends[1]], 0.5)
      : geometry.centres[cell];
    const wanted = Math.max(SIGN_SIZE, LEAST_SIGN_SHARE * element.viewBox.baseVal.width);
    const size = Math.min(wanted, Math.max(SIGN_SIZE, ends ? wanted : offset / 2));
    const transform = `translate(${x + offset} ${y + offset}) scale(${size})`;
    return tinted(svg("path", { d: sign, transform }), id);
  }

  /**
   * @param {Teammate} teammate
   * @param {number | null} cell
   */
  #cursor({ id, name }, cell) {
    if (cell === null) return [];
    const { geometry, element } = this.view;
    const [[x, y], radius] = [geometry.centres[cell], geometry.inradius(cell)];
    const letters = [...name];
    const label = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : name;
    // Near either side the name runs inwards, or the board's edge would cut it off.
    const { x: left, width } = element.viewBox.baseVal;
    const across = (x - left) / width;
    const side = across < 0.2 ? -1 : across > 0.8 ? 1 : 0;
    const size = 0.12 + 0.02 * Number(element.style.getPropertyValue("--units"));
    const anchor = ["start", "middle", "end"][side + 1];
    const text = boardText(label, size, {
      x: x + side * radius,
      y: y - radius + 0.06,
      "text-anchor": anchor,
    });
    return [tinted(svg("g", {}, svg("path", { d: geometry.path([cell]) }), text), id)];
  }
}

/** @import {BoardView} from "./board.js" */
/** @import {Point} from "./geometry.js" */
import { svg } from "../lib/dom.js";

/** Makes a board the player's own: cells take focus, and say what they hold. */
export class Grid {
  cursor = 0;

  #view;
  #ring = svg("path", { class: "cursor" });
  #descriptions;
  /** @type {number[]} */
  #labelled = [];

  /** @param {BoardView} view */
  constructor(view) {
    this.#view = view;
    this.#descriptions = describeCells(view);
    view.element.setAttribute("role", "grid");
    view.element.setAttribute("aria-label", "Your board");
    view.overlay.append(this.#ring);
    for (const row of view.rows) row.setAttribute("role", "row");
    for (const [cell, element] of view.cells.entries()) {
      element.setAttribute("role", "gridcell");
      element.tabIndex = -1;
      element.addEventListener("focus", () => {
        this.#point(cell);
        view.element.classList.toggle("steered", element.matches(":focus-visible"));
      });
    }
    this.#point(0);
  }

  /** Call after the marks change. */
  relabel() {
    const { marks, cells, drawing } = this.#view;
    for (const [cell, element] of cells.entries()) {
      if (marks[cell] === this.#labelled[cell]) continue;
      const mark = marks[cell]
        ? drawing.tools.find((tool) => tool.value === marks[cell])?.label
        : "undecided";
      element.setAttribute("aria-label", `${mark}, ${this.#descriptions[cell]}`);
    }
    this.#labelled = marks;
  }

  /**
   * @param {number} cell
   * @param {boolean} steered By keys or a pad, which need to see the cursor.
   */
  focus(cell, steered) {
    this.#point(cell);
    this.#view.cells[cell].focus({ preventScroll: true });
    this.#view.element.classList.toggle("steered", steered);
  }

  /** @param {Point} direction */
  move(direction) {
    this.focus(this.#view.geometry.step(this.cursor, direction), true);
  }

  /** @param {number} cell */
  #point(cell) {
    this.#view.cells[this.cursor].tabIndex = -1;
    this.#view.cells[cell].tabIndex = 0;
    this.cursor = cell;
    this.#ring.setAttribute("d", this.#view.geometry.path([cell]));
  }
}

/** @param {BoardView} view */
function describeCells({ drawing, geometry }) {
  /** @type {string[]} */
  const descriptions = [];
  for (const [y, row] of drawing.rows.entries()) {
    for (const [x, cell] of row.entries()) descriptions[cell] = `row ${y + 1}, column ${x + 1}`;
  }
  for (const [index, room] of geometry.groups(drawing.cells.keys()).entries()) {
    for (const cell of room) descriptions[cell] += `, room ${index + 1}`;
  }
  for (const { cell, kind, text } of drawing.glyphs)
    if (cell !== null) descriptions[cell] += `, ${kind} ${text}`;
  return descriptions;
}

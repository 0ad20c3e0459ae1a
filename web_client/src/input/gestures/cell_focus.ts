import type { SvgBoard } from "../../board/board";
import { svg } from "../../lib/dom";
import { describeCells, describeMarks } from "./describe";

/** Makes a board the player's own: cells take focus, and say what they hold. */
export class CellFocus {
  cursor = 0;
  lit: number | null = null;

  #view;
  #ring = svg("path", { class: "cursor" });
  #glow = svg("path", { class: "focus glow" });
  #descriptions;
  #labelled = "";

  constructor(view: SvgBoard) {
    this.#view = view;
    this.#descriptions = describeCells(view);
    view.element.setAttribute("role", "grid");
    view.element.setAttribute("aria-label", `Your board, with ${view.rows.length} rows`);
    view.overlay.append(this.#ring);
    view.writing.before(this.#glow);
    for (const row of view.rows) row.setAttribute("role", "row");
    for (const [cell, element] of view.cells.entries()) {
      element.setAttribute("role", "gridcell");
      element.tabIndex = -1;
      element.addEventListener("focus", () => {
        this.#point(cell);
        this.light(cell);
        view.element.classList.toggle("by-keys", element.matches(":focus-visible"));
      });
      element.onpointerenter = ({ pointerType, buttons }) =>
        pointerType === "mouse" && !buttons && this.light(cell);
    }
    this.#point(
      Math.max(
        0,
        view.slots.cells.findIndex((cell) => !view.drawing.given[cell]),
      ),
    );
  }

  /** Whether keys or a gamepad moved the cursor last. */
  get byKeys() {
    return this.#view.element.classList.contains("by-keys");
  }

  /** @param remarks Words, and the cells that each is true of. */
  relabel(remarks: Record<string, number[]>) {
    const view = this.#view;
    const state = JSON.stringify([view.marks, remarks]);
    if (state === this.#labelled) return;
    this.#labelled = state;
    for (const [cell, element] of view.cells.entries()) {
      const words = Object.keys(remarks).filter((word) => remarks[word].includes(cell));
      const label = [describeMarks(view, cell), ...words, this.#descriptions[cell]].join(", ");
      if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
    }
  }

  /** @param byKeys Or by a gamepad: both need to see the cursor. */
  focus(cell: number, byKeys: boolean) {
    this.#point(cell);
    this.light(cell);
    this.#view.cells[cell].focus({ preventScroll: true });
    this.#view.element.classList.toggle("by-keys", byKeys);
  }

  /** @param cell Lights up what it speaks of, if anything. */
  light(cell: number | null) {
    this.lit = cell;
    const { drawing, geometry } = this.#view;
    this.#glow.setAttribute(
      "d",
      geometry.path(drawing.lights?.find((light) => light.cell === cell)?.cells ?? []),
    );
  }

  #point(cell: number) {
    this.#view.cells[this.cursor].tabIndex = -1;
    this.#view.cells[cell].tabIndex = 0;
    this.cursor = cell;
    this.#ring.setAttribute("d", this.#view.geometry.path([cell]));
  }
}

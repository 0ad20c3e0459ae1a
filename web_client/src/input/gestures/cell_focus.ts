import type { SvgBoard } from "../../board/board";
import { svg } from "../../board/svg";
import { listed, t } from "../../lib/messages";
import type { Remarks } from "../state";
import { describeCells, describeMarks } from "./describe";

/** Makes a board the player's own: cells take focus, and say what they hold. */
export class CellFocus {
  cursor = 0;
  lit: number | null = null;

  #view;
  #ring = svg("path", { class: "cursor" });
  #glow = svg("path", { class: "focus glow" });
  #descriptions;
  /** What the labels say now. */
  #labelled = { marks: [] as number[], words: new Map<number, string[]>() };

  constructor(view: SvgBoard) {
    this.#view = view;
    this.#descriptions = describeCells(view);
    view.element.setAttribute("role", "grid");
    view.element.setAttribute(
      "aria-label",
      t("Your board, with {rows, plural, one {# row} other {# rows}}", { rows: view.rows.length }),
    );
    view.overlay.append(this.#ring);
    view.writing.before(this.#glow);
    for (const row of view.rows) row.setAttribute("role", "row");
    for (const [cell, element] of view.cells.entries()) {
      element.setAttribute("role", "gridcell");
      element.tabIndex = -1;
      element.addEventListener("focus", ({ relatedTarget: from }) => {
        this.#point(cell);
        this.light(cell);
        // A browser takes the focus that a dialog gives back for a key's, even after a tap.
        if (from instanceof Element && from.closest("dialog")) return;
        view.element.classList.toggle("by-keys", element.matches(":focus-visible"));
      });
      element.onpointerenter = ({ pointerType, buttons }) =>
        pointerType === "mouse" && !buttons && this.light(cell);
    }
    this.#point(view.slots.cells.find((cell) => !view.drawing.given[cell]) ?? 0);
  }

  /** Whether keys or a gamepad moved the cursor last. */
  get byKeys() {
    return this.#view.element.classList.contains("by-keys");
  }

  /** Only the cells that have changed, since a large board has thousands. */
  relabel(remarks: Remarks) {
    const view = this.#view;
    const { marks, slots } = view;
    const before = this.#labelled;
    const words = new Map<number, string[]>();
    for (const [word, cells] of Object.entries(remarks))
      for (const cell of new Set(cells)) words.set(cell, [...(words.get(cell) ?? []), word]);
    const stale = slots.changedCells(before.marks, marks);
    for (const cell of [...words.keys(), ...before.words.keys()])
      if (String(words.get(cell)) !== String(before.words.get(cell))) stale.add(cell);
    this.#labelled = { marks, words };
    for (const cell of stale) {
      const facts = [describeMarks(view, cell), ...(words.get(cell) ?? []), this.#descriptions[cell]];
      view.cells[cell].setAttribute("aria-label", listed(facts, "unit"));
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

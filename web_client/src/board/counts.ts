import "./counts.css";
import type { SvgBoard } from "./board";
import type { Point } from "./geometry";
import { boardText } from "./glyph";
import { PiecedGroup, svg } from "./svg";

export type Count = { text: string; state: string; glyph: number | null; cells: number[]; above: boolean };

const HEIGHT = 0.28;
const LETTER_WIDTH = 0.125;

/** Draws running counts, each on a small label: under its clue, over its column, or amid its cells. */
export class Counts {
  #view;
  #labels = new PiecedGroup("counts");
  #scale;
  #shown = 0;

  constructor(view: SvgBoard) {
    this.#view = view;
    // A wider board is drawn smaller.
    this.#scale = view.geometry.box.right - view.geometry.box.left > 7 ? 1.25 : 1;
    view.writing.after(this.#labels.element);
  }

  /** @param counts In the same order each time. */
  show(counts: Count[]) {
    for (let index = 0; index < Math.max(counts.length, this.#shown); index++) {
      const count = counts[index];
      this.#labels.redraw(index, count ? `${count.text} ${count.state}` : "", () => this.#label(count));
    }
    this.#shown = counts.length;
  }

  #label(count: Count) {
    const width = 0.1 + LETTER_WIDTH * count.text.length;
    return svg(
      "g",
      { class: `count ${count.state}`, transform: `translate(${this.#place(count)}) scale(${this.#scale})` },
      svg("rect", { x: -width / 2, y: -HEIGHT / 2, width, height: HEIGHT, rx: HEIGHT / 2 }),
      boardText(count.text, 0.22),
    );
  }

  #place({ glyph, cells, above }: Count): Point {
    const { drawing, geometry } = this.#view;
    if (above) return [geometry.centres[cells[0]][0], geometry.box.top - 0.06];
    if (glyph !== null) {
      const { at, size = 0.52 } = drawing.glyphs[glyph];
      return [at[0], at[1] + 0.42 * size + (this.#scale * HEIGHT) / 2];
    }
    const [x, y] = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + geometry.centres[cell][axis], 0));
    // Below the middle, which may hold a digit.
    return [x / cells.length, y / cells.length + 0.7];
  }
}

import type { BoardView, Drawing } from "wire";
import { t } from "../lib/messages";
import { SvgBoard } from "./board";
import { drop } from "./fall";
import { svg } from "./svg";

const DROP_SHOWN_MS = 2800;

/** Someone else's board, which plays each of their drops as it comes, and rings their wrong marks. */
export class WatchedBoard extends SvgBoard {
  #drops: number | null = null;
  // No one colour stands out on both Dark and White, so the red runs along a white line.
  #rings = [
    svg("path", { stroke: "#fff", "stroke-width": 0.2 }),
    svg("path", { stroke: "#e0200f", "stroke-width": 0.11 }),
  ];
  #ringed = "";
  #lastLanding: BoardView["landing"] = null;

  constructor(drawing: Drawing) {
    super(drawing);
    this.falling.before(svg("g", { class: "faults wrong", "stroke-linejoin": "round" }, ...this.#rings));
  }

  /** @param solved The last drop then plays even if it came before this board was shown, and stays. */
  follow(seen: BoardView | undefined, solved = false) {
    if (!seen) return;
    this.show(seen.marks);
    this.#ring(seen.wrong ?? []);
    const isNew = solved ? !this.#lastLanding : this.#drops !== null && seen.drops > this.#drops;
    this.#lastLanding = solved ? seen.landing : null;
    if (seen.landing && isNew) drop(this, seen.landing, solved ? 0 : DROP_SHOWN_MS);
    if (!seen.landing && this.dropped) this.lift();
    this.#drops = seen.drops;
  }

  /** Whether it is solved, and its stones can be lifted and dropped again. */
  get hasLanded() {
    return Boolean(this.#lastLanding);
  }

  toggleLanding() {
    if (this.dropped) this.lift();
    else if (this.#lastLanding) drop(this, this.#lastLanding);
  }

  #ring(wrong: number[]) {
    if (String(wrong) === this.#ringed) return;
    this.#ringed = String(wrong);
    const outlines = wrong.map((slot) => {
      const ends = this.slots.ends(slot);
      if (!ends) return this.geometry.inset(slot, 0.08);
      return `M${this.geometry.sideMiddle(...ends)}m-.24 0a.24 .24 0 0 0 .48 0a.24 .24 0 0 0-.48 0Z`;
    });
    for (const ring of this.#rings) ring.setAttribute("d", outlines.join(""));
    const label = t(
      "{wrong, plural, =0 {Board} one {Board, with # wrong mark} other {Board, with # wrong marks}}",
      { wrong: wrong.length },
    );
    this.element.setAttribute("aria-label", label);
  }
}

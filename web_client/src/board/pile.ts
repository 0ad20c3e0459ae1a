import "./pile.css";
import "./board.css";
import type { Drawing, Tally } from "wire";
import { animate, FALLING } from "../lib/motion";
import { svg } from "./svg";

const LARGEST_SIDE = 10;

/** A rival's drop. It is built from the three counts alone, so its shape tells nothing of their marks. */
export function pile(drawing: Drawing, tally: Tally | null, falling: boolean) {
  const width = Math.min(drawing.rows[0].length, LARGEST_SIDE);
  const height = Math.min(drawing.rows.length, LARGEST_SIDE);
  const half = (width * height) / 2;
  const element = svg(
    "svg",
    { class: "pile", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    svg("rect", { class: "ground", width, height, rx: 0.4 }),
  );
  if (tally) {
    const scaled = (count: number) => Math.ceil((count * half) / (tally.filled + tally.gaps));
    const filled = half - scaled(tally.gaps);
    for (let place = 0; place < half + scaled(tally.overflow); place++) {
      const kind = place < filled ? "filled" : place < half ? "hole" : "spilt";
      const [x, y] = [place % width, height - 1 - Math.floor(place / width)];
      const block = svg("rect", {
        class: kind,
        x: x + 0.08,
        y: y + 0.08,
        width: 0.84,
        height: 0.84,
        rx: 0.2,
      });
      element.append(block);
      if (falling && kind !== "hole") {
        // Row by row, and each column a little out of step with its neighbours.
        const delay = ((place - x) / half) * 420 + ((x * 3) % 5) * 30;
        const timing = { duration: 380, delay, easing: FALLING };
        animate(block, { transform: [`translateY(${-y - 1}px)`, "none"] }, { ...timing, fill: "backwards" });
      }
    }
  }
  element.append(svg("path", { class: "guides", d: `M0 ${height / 2}h${width}` }));
  return element;
}

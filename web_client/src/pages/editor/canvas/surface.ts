// The element that takes the pointer and the zoom. It stays while the board inside it is drawn anew at each edit.

import { signal } from "@preact/signals";
import type { Easel } from "wire";
import { pointOn, type SvgBoard } from "../../../board/board";
import { type Box, distance, type Geometry, geometryOf, type Point } from "../../../board/geometry";
import { svg } from "../../../board/svg";
import { Zoom } from "../../../input/aids/zoom";
import { watchPointer } from "../../../input/devices/pointer";
import type { Way } from "../../../input/intents";
import { t } from "../../../lib/messages";
import { isCurrent, type Spot } from "../state";
import { spots } from "../tools/chosen";
import { applySweep, byKeys, hovered, onBoardKey, swept } from "./actions";
import { Sweep, spotAt } from "./spots";

const MARGIN = 0.2;
/** Around a clue that is in no cell. */
const CLUE_REACH = 0.4;

/** What shows the board, every place for a clue, and a tool's spots. */
export function boxAround(easel: Easel, more: Spot[]): Box {
  const box = { ...geometryOf(easel.drawing).box };
  function include([x, y]: Point, reach: number) {
    [box.left, box.right] = [Math.min(box.left, x - reach), Math.max(box.right, x + reach)];
    [box.top, box.bottom] = [Math.min(box.top, y - reach), Math.max(box.bottom, y + reach)];
  }
  for (const { layer, places } of easel.tools)
    for (const { point } of layer ? places : []) include(point, CLUE_REACH);
  for (const { outline = [] } of more) for (const corner of outline) include(corner, 0);
  return box;
}

export class Surface {
  readonly element: SVGSVGElement;
  readonly geometry: Geometry;
  /** For style sheets, as a board's. */
  readonly proportions: Record<string, string>;
  readonly hiddenWays = signal<Way[]>([]);
  readonly zoom: Zoom;
  /** Over the board: the cursor, and what a tool is about to do. */
  readonly guides = svg("g", { class: "tool-guides" });

  #holder = svg("g", { "aria-hidden": "true" });

  constructor(easel: Easel, { left, right, top, bottom }: Box) {
    const [width, height] = [right - left + 2 * MARGIN, bottom - top + 2 * MARGIN];
    this.geometry = geometryOf(easel.drawing);
    this.proportions = { "--ratio": String(width / height), "--units": String(width) };
    this.element = svg(
      "svg",
      {
        id: "canvas",
        class: "board",
        role: "application",
        tabindex: 0,
        "aria-label": t("The chart. Arrow keys move, and Enter uses the tool."),
        viewBox: `${left - MARGIN} ${top - MARGIN} ${width} ${height}`,
      },
      this.#holder,
      this.guides,
    );
    this.zoom = new Zoom(this, this.hiddenWays);
    this.#watch();
  }

  /** Without a view box of its own, a board is drawn in this element's coordinates. */
  show({ element }: SvgBoard) {
    element.removeAttribute("viewBox");
    this.#holder.replaceChildren(element);
  }

  /** The cell nearest to a point, or with none to the middle. */
  cellNear(point?: Point) {
    const { x, y, width, height } = this.element.viewBox.baseVal;
    const gaps = this.geometry.centres.map((at) => distance(at, point ?? [x + width / 2, y + height / 2]));
    return gaps.indexOf(Math.min(...gaps));
  }

  #watch() {
    const { element } = this;
    let [sweep, erases] = [new Sweep([]), false];
    let sweptOver: Spot[] = [];
    watchPointer(this, {
      begin(secondary) {
        [sweptOver, sweep, erases] = [spots.peek(), new Sweep(spots.peek()), secondary];
        element.classList.add("by-pointer");
        element.focus({ preventScroll: true });
        byKeys.value = false;
        return isCurrent.peek();
      },
      extend: (from, to) => sweep.extend(from, to),
      moved() {
        swept.value = sweep.swept;
      },
      end(keep) {
        swept.value = [];
        // A key may have changed the tool meanwhile.
        if (keep && sweptOver === spots.peek()) applySweep(sweep, erases);
      },
    });
    element.addEventListener("pointermove", ({ pointerType, buttons, clientX, clientY }) => {
      const hovers = pointerType !== "touch" && !buttons;
      hovered.value = hovers ? spotAt(spots.peek(), pointOn(element, clientX, clientY)) : null;
    });
    element.addEventListener("pointerleave", () => {
      hovered.value = null;
    });
    element.addEventListener("keydown", onBoardKey);
    element.addEventListener("blur", () => document.hasFocus() && element.classList.remove("by-pointer"));
  }
}

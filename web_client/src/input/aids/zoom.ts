import "./zoom.css";
import type { Signal } from "@preact/signals";
import { pointOn, type SvgBoard } from "../../board/board";
import { between, type Point } from "../../board/geometry";
import { WAYS, type Way } from "../intents";
import { put } from "../state";

const CELLS_AT_FULL_ZOOM = 4;
const COMFORTABLE_CELL_PX = 44;
const LEAST_ZOOM_BY_BUTTON = 1.7;

/** Zooms and pans the board alone, so that the tools and the clock stay where they are. */
export class Zoom {
  #element;
  #whole;
  #scale = 1;
  /** The top left corner of what is shown. */
  #corner: Point;
  #centres;
  #smallestCell;
  #hiddenWays;

  constructor({ element, geometry }: Pick<SvgBoard, "element" | "geometry">, hiddenWays: Signal<Way[]>) {
    this.#centres = geometry.centres;
    this.#smallestCell = 2 * Math.min(...geometry.centres.map((_, cell) => geometry.inradius(cell)));
    this.#hiddenWays = hiddenWays;
    const { x, y, width, height } = element.viewBox.baseVal;
    this.#element = element;
    this.#whole = { x, y, width, height };
    this.#corner = [x, y];
    this.#watchFingers();
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param fixed Stays where it is on the screen. */
  by(factor: number, fixed: Point) {
    const scale = Math.max(1, Math.min(this.#scale * factor, this.#whole.width / CELLS_AT_FULL_ZOOM));
    const corner = between(fixed, this.#corner, this.#scale / scale);
    this.#scale = scale;
    this.#moveTo(corner);
  }

  /** @param cell Goes to the middle, at a size that suits a finger. Or the whole board comes back. */
  toggle(cell: number) {
    const point = this.#centres[cell];
    if (this.#scale > 1) return this.by(0, point);
    const cellPx = (this.#smallestCell * this.#element.clientWidth) / this.#whole.width;
    this.by(Math.max(LEAST_ZOOM_BY_BUTTON, COMFORTABLE_CELL_PX / cellPx), point);
    const { width, height } = this.#element.viewBox.baseVal;
    this.#moveTo([point[0] - width / 2, point[1] - height / 2]);
  }

  /** @param cell Is brought into view, with room around it. */
  reveal(cell: number) {
    const [x, y] = this.#centres[cell];
    const [left, top] = this.#corner;
    const [width, height] = [this.#whole.width / this.#scale, this.#whole.height / this.#scale];
    this.#moveTo([clamp(left, x + 1 - width, x - 1), clamp(top, y + 1 - height, y - 1)]);
  }

  /** So that one finger can pan too. */
  look(way: Way) {
    const [dx, dy] = WAYS[way];
    this.#pan((dx * this.#element.clientWidth) / 2, (dy * this.#element.clientHeight) / 2);
  }

  #moveTo([left, top]: Point) {
    const { x, y, width, height } = this.#whole;
    const [shownWidth, shownHeight] = [width / this.#scale, height / this.#scale];
    this.#corner = [clamp(left, x, x + width - shownWidth), clamp(top, y, y + height - shownHeight)];
    this.#element.setAttribute("viewBox", `${this.#corner.join(" ")} ${shownWidth} ${shownHeight}`);
    this.#element.classList.toggle("zoomed", this.#scale > 1);
    const [hiddenLeft, hiddenAbove] = [this.#corner[0] - x, this.#corner[1] - y];
    const hidden: [Way, number][] = [
      ["left", hiddenLeft],
      ["right", width - shownWidth - hiddenLeft],
      ["up", hiddenAbove],
      ["down", height - shownHeight - hiddenAbove],
    ];
    put(
      this.#hiddenWays,
      hidden.filter(([, length]) => length >= 0.01).map(([way]) => way),
    );
  }

  /** @param dx In pixels. */
  #pan(dx: number, dy: number) {
    const unit = this.#whole.width / this.#scale / this.#element.clientWidth;
    this.#moveTo([this.#corner[0] + dx * unit, this.#corner[1] + dy * unit]);
  }

  /** @param event A trackpad's pinch comes as a wheel with Ctrl. */
  #wheel(event: WheelEvent) {
    if (event.ctrlKey)
      this.by(
        Math.exp(-clamp(event.deltaY, -30, 30) / 100),
        pointOn(this.#element, event.clientX, event.clientY),
      );
    else if (this.#scale > 1) this.#pan(event.deltaX, event.deltaY);
    else return;
    event.preventDefault();
  }

  #watchFingers() {
    let last: { x: number; y: number; spread: number } | null = null;
    const follow = ({ type, touches: [a, b] }: TouchEvent) => {
      const now = b && {
        x: (a.clientX + b.clientX) / 2,
        y: (a.clientY + b.clientY) / 2,
        spread: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1,
      };
      if (now && last && type === "touchmove") {
        this.by(now.spread / last.spread, pointOn(this.#element, last.x, last.y));
        this.#pan(last.x - now.x, last.y - now.y);
      }
      last = now ?? null;
    };
    for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
      this.#element.addEventListener(type, follow, { passive: true });
    }
  }
}

function clamp(value: number, low: number, high: number) {
  return Math.max(low, Math.min(value, high));
}

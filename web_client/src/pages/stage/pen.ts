// The commentator's pen, moved by a pointer or by the keys.

import { signal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { pointOn, type SvgBoard } from "../../board/board";
import { geometryOf, type Point } from "../../board/geometry";
import { svg } from "../../board/svg";
import { aimed, beginLine, extendLine, onAir, sketches } from "./commentary";

const RING_RADIUS = 0.55;
const RING_POINTS = 24;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The cell of the aimed board on which the keys have the pen. */
export const nib = signal<number | null>(null);

export function togglePen() {
  const drawing = onAir.value?.drawing;
  const middle = drawing?.rows[drawing.rows.length >> 1];
  nib.value = nib.value === null && middle ? middle[middle.length >> 1] : null;
}

/** Arrows move it, and with Shift draw. Enter rings its cell. Gives whether the key was the pen's. */
export function penKey({ key, shiftKey }: KeyboardEvent) {
  const [drawing, player, cell] = [onAir.value?.drawing, aimed.value, nib.value];
  if (!drawing || !player || cell === null || !(key in ARROWS || key === "Enter")) return false;
  const { centres } = geometryOf(drawing);
  if (key === "Enter") beginLine(player, ring(centres[cell]));
  else {
    nib.value = nearestTowards(centres, cell, ARROWS[key]);
    if (shiftKey) beginLine(player, [centres[cell], centres[nib.value]]);
  }
  return true;
}

function ring([x, y]: Point) {
  return Array.from({ length: RING_POINTS + 1 }, (_, at): Point => {
    const angle = (2 * Math.PI * at) / RING_POINTS;
    return [x + RING_RADIUS * Math.cos(angle), y + RING_RADIUS * Math.sin(angle)];
  });
}

function nearestTowards(centres: Point[], from: number, [dx, dy]: Point) {
  const costs = centres.map(([toX, toY]) => {
    const [x, y] = [toX - centres[from][0], toY - centres[from][1]];
    const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
    return ahead > 0.01 ? ahead + 2 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : from;
}

/** Draws within the board's own picture, so lines keep their cells at any size. Gives the pointer's handlers. */
export function usePen(view: SvgBoard, player: string) {
  const layer = useMemo(() => view.element.appendChild(svg("g", { class: "sketch" })), [view]);
  const lines = sketches.value[player];
  const cell = aimed.value === player ? nib.value : null;
  useLayoutEffect(() => {
    // The first point comes twice, so that a tap leaves a dot.
    const d = lines?.map((points) => `M${[points[0], ...points].join("L")}`).join("");
    layer.replaceChildren(
      ...(d ? ["casing", "ink"].map((tone) => svg("path", { class: tone, d })) : []),
      ...(cell === null ? [] : [svg("path", { class: "nib", d: view.geometry.inset(cell, 0.05) })]),
    );
  }, [view, layer, lines, cell]);
  const at = ({ clientX, clientY }: PointerEvent) => pointOn(view.element, clientX, clientY);
  return {
    onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
      if (!event.isPrimary || event.button) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      beginLine(player, [at(event)]);
    },
    onPointerMove(event: TargetedPointerEvent<HTMLElement>) {
      if (event.isPrimary && event.currentTarget.hasPointerCapture(event.pointerId))
        extendLine(player, at(event));
    },
  };
}

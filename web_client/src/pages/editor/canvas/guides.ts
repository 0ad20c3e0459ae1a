// Draws what the tool in hand can reach, and what it is about to do.

import { effect } from "@preact/signals";
import type { Point } from "../../../board/geometry";
import { svg } from "../../../board/svg";
import { picture, type Spot, symmetry } from "../state";
import { clueTools, cursorSpot, spots, tool } from "../tools/chosen";
import { byKeys, hovered, swept } from "./actions";
import type { Surface } from "./surface";

const RING = 0.3;
const SIDE_WIDTH = 0.11;

/** @returns What stops it. */
export function showGuides({ guides, geometry }: Surface) {
  const [places, lit, partners, touched, ring] = ["places", "lit", "partners", "touched", "ring"].map(
    (name) => guides.appendChild(svg("path", { class: name })),
  );
  const stopPlaces = effect(() => {
    const isClue = clueTools.value.some(({ id }) => id === tool.value?.id);
    // Where it can go is plain enough if that is every cell.
    const isEverywhere = spots.value.length === geometry.centres.length && spots.value[0].outline;
    const taken = new Set(picture.value?.clues.map(({ point }) => point));
    const free = isClue && !isEverywhere ? spots.value.filter(({ point }) => !taken.has(point)) : [];
    places.setAttribute("d", free.map(({ point }) => `M${point}h0`).join(""));
  });
  const stopPointing = effect(() => {
    void symmetry.value;
    const [held, all] = [tool.value, spots.value];
    const draw = (path: SVGElement, chosen: number[]) =>
      path.setAttribute(
        "d",
        [...new Set(chosen)].map((spot) => (all[spot] ? shapeOf(all[spot]) : "")).join(""),
      );
    const ringed = cursorSpot.value !== null && (byKeys.value || held?.type) ? [cursorSpot.value] : [];
    const pointed = swept.value.length ? swept.value : hovered.value === null ? [] : [hovered.value];
    const meant = (pointed.length ? pointed : ringed).filter((spot) => all[spot]);
    draw(ring, ringed);
    draw(touched, pointed);
    draw(
      partners,
      meant.flatMap((spot) => held?.partners?.(spot) ?? []),
    );
    lit.setAttribute("d", geometry.path(meant.length === 1 ? (held?.lit?.(meant[0]) ?? []) : []));
  });
  return () => {
    stopPlaces();
    stopPointing();
    guides.replaceChildren();
  };
}

function shapeOf({ point: [x, y], outline, side }: Spot) {
  const corners = outline ?? (side && barAlong(side));
  return corners ? `M${corners.join("L")}Z` : `M${x} ${y - RING}a${RING} ${RING} 0 1 0 .001 0Z`;
}

function barAlong([[ax, ay], [bx, by]]: [Point, Point]): Point[] {
  const share = SIDE_WIDTH / Math.hypot(bx - ax, by - ay);
  const [dx, dy] = [(ay - by) * share, (bx - ax) * share];
  return [
    [ax + dx, ay + dy],
    [bx + dx, by + dy],
    [bx - dx, by - dy],
    [ax - dx, ay - dy],
  ];
}

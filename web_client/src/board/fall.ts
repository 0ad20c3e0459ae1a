import type { Landing, Piece } from "wire";
import { animate, FALLING, prefersStillness } from "../lib/motion";
import type { SvgBoard } from "./board";
import type { Geometry } from "./geometry";
import { stone } from "./stone";
import { svg } from "./svg";

const LIFT_MS = 220;
const LIFT = 0.09;
const BOUNCE_MS = 170;
const RISING = "cubic-bezier(0.333, 0.667, 0.667, 1)";

/**
 * @param holdMs Lifts the stones again after this long.
 * @returns The milliseconds until the last stone lands.
 */
export function drop(view: SvgBoard, landing: Landing, holdMs?: number): number {
  const { scene, settled } = fall(view.geometry, landing, view.element);
  view.element.classList.add("dropped");
  view.falling.replaceChildren(scene);
  if (holdMs) setTimeout(() => view.falling.contains(scene) && view.lift(), holdMs);
  return settled;
}

/**
 * The drop as a scene: the stones lift, fall under one gravity and land; then gaps and overflow show.
 * @param slab Shakes at the last impact.
 */
function fall(geometry: Geometry, landing: Landing, slab: Element) {
  const longest = Math.max(0, ...landing.pieces.map((piece) => piece.fall));
  const fallMs = (rows: number) =>
    (Math.min(300 * Math.sqrt(longest + LIFT), 800) * Math.sqrt(rows + LIFT)) / Math.sqrt(longest + LIFT);
  const settled = LIFT_MS + fallMs(longest);
  const scene = svg("g");

  for (const piece of landing.pieces) {
    const element = stone(geometry, piece.cells);
    scene.append(element);
    animate(element, ...flight(piece.fall, fallMs(piece.fall)));
  }
  for (const piece of landing.pieces.filter((piece) => piece.fall).slice(0, 24)) {
    scene.append(...dust(geometry, piece, LIFT_MS + fallMs(piece.fall)));
  }
  if (longest) animate(slab, { translate: ["0 0", "0 0.7%", "0 0"] }, { delay: settled, duration: 160 });

  const misfits = svg(
    "g",
    {},
    svg("path", { class: "hatched", d: geometry.path(landing.gaps) }),
    svg("path", { class: "overflow", d: geometry.path(landing.overflow) }),
  );
  const fit = svg("path", { class: "fit", d: geometry.path(landing.filled) });
  animate(misfits, { opacity: [0, 1] }, { delay: settled + BOUNCE_MS, duration: 250, fill: "backwards" });
  if (!landing.gaps.length && !landing.overflow.length) {
    animate(fit, { opacity: [0, 0.5, 0] }, { delay: settled + BOUNCE_MS, duration: 900 });
  }
  scene.append(misfits, fit);
  return { scene, settled: prefersStillness() ? 0 : settled };
}

function flight(rows: number, fallMs: number): [Keyframe[], KeyframeAnimationOptions] {
  const duration = LIFT_MS + fallMs + BOUNCE_MS;
  const frame = (y: number, ms: number, easing: string) => ({
    transform: `translateY(${y}px)`,
    offset: ms / duration,
    easing,
  });
  const frames = [
    frame(0, 0, "ease-out"),
    frame(-LIFT, LIFT_MS, FALLING),
    frame(rows, LIFT_MS + fallMs, RISING),
    frame(rows - Math.min(0.04 * rows, 0.12), duration - BOUNCE_MS / 2, FALLING),
    frame(rows, duration, "linear"),
  ];
  return [frames, { duration, fill: "forwards" }];
}

function dust(geometry: Geometry, piece: Piece, delay: number) {
  const foot = geometry.boxes[Math.max(...piece.cells)];
  return [-1, -0.5, 0.5, 1].map((drift) => {
    const speck = svg("circle", {
      class: "dust",
      cx: drift < 0 ? foot.left : foot.right,
      cy: foot.bottom + piece.fall - 0.06,
      r: 0.07,
    });
    const transform = ["none", `translate(${drift * 0.3}px, ${Math.abs(drift) * 0.3 - 0.45}px)`];
    animate(speck, { transform, opacity: [0.9, 0] }, { delay, duration: 480, easing: "ease-out" });
    return speck;
  });
}

import "./loupe.css";
import { pointOn, type SvgBoard } from "../../board/board";
import { distance, type Point } from "../../board/geometry";
import { svg } from "../../board/svg";

/** A cell wider than this shows around a fingertip. */
const FINGER_PX = 48;
const SIZE_PX = 120;
const CLEAR_OF_FINGER_PX = 34;

/** While a finger is on a small cell, shows that cell enlarged beside it, with the mark that it will get. */
export function showLoupeOnTouch(view: SvgBoard) {
  const { element: board, geometry } = view;
  const loupe = svg("svg", { class: "board loupe", "aria-hidden": "true" });
  let finger: PointerEvent | null = null;
  let frame = 0;
  let drawn = { cell: -1, marks: view.marks };

  function draw(cell: number) {
    drawn = { cell, marks: view.marks };
    const [[x, y], reach] = [geometry.centres[cell], 0.3 + 1.15 * geometry.inradius(cell)];
    const near = view.cells.flatMap(({ classList }, other) =>
      distance([x, y], geometry.centres[other]) < 3
        ? svg("path", { class: classList.value, d: geometry.path([other]) })
        : [],
    );
    loupe.setAttribute("viewBox", `${x - reach} ${y - reach} ${2 * reach} ${2 * reach}`);
    loupe.dataset.trace = board.dataset.trace;
    loupe.replaceChildren(...near, ...copyNear(view.overlay, [x, y], reach + 0.5));
  }

  function show() {
    const point = finger && pointOn(board, finger.clientX, finger.clientY);
    const cell = point ? geometry.cellsAlong(point, point).at(-1) : undefined;
    // Each frame, since no event says that the race has ended and taken the board away.
    frame = finger && board.isConnected ? requestAnimationFrame(show) : 0;
    if (!finger || !frame || cell === undefined || view.dropped) return loupe.remove();
    if (2 * geometry.inradius(cell) * (board.getScreenCTM()?.a ?? 1) > FINGER_PX) return loupe.remove();
    if (cell !== drawn.cell || view.marks !== drawn.marks || !loupe.isConnected) draw(cell);
    loupe.style.cssText = `width: ${SIZE_PX}px; ${placeFor(finger)}`;
    // Outside the board's container, which would hold it in.
    if (!loupe.isConnected) board.closest("main")?.append(loupe);
  }

  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    board.addEventListener(type, (event) => {
      // A pen that comes down shows that the finger was a palm.
      if (event.pointerType !== "touch" && type !== "pointerdown") return;
      const isOnlyFinger =
        event.pointerType === "touch" &&
        event.isPrimary &&
        (type === "pointerdown" || (type === "pointermove" && finger));
      finger = isOnlyFinger ? event : null;
      // A frame late, so that the mark does not wait for it.
      if (finger) frame ||= requestAnimationFrame(() => requestAnimationFrame(show));
      else loupe.remove();
    });
  }
}

/** A large board has thousands of things, too many to copy at each touch. */
function copyNear(element: Element, [x, y]: Point, reach: number): Node[] {
  if (!(element instanceof SVGGraphicsElement) || element.hasAttribute("transform"))
    return [element.cloneNode(true)];
  const { x: left, y: top, width, height } = element.getBBox();
  if (left > x + reach || left + width < x - reach || top > y + reach || top + height < y - reach) return [];
  if (!(element instanceof SVGGElement)) return [element.cloneNode(true)];
  const copy = element.cloneNode();
  for (const child of [...element.children].flatMap((child) => copyNear(child, [x, y], reach)))
    copy.appendChild(child);
  return [copy];
}

/** @param finger Near the top of the screen, the loupe goes to one side of it. */
function placeFor({ clientX: x, clientY: y }: PointerEvent) {
  const top = y - CLEAR_OF_FINGER_PX - SIZE_PX;
  const beside = x < innerWidth / 2 ? x + CLEAR_OF_FINGER_PX : x - CLEAR_OF_FINGER_PX - SIZE_PX;
  const left = top < 0 ? beside : Math.max(0, Math.min(x - SIZE_PX / 2, innerWidth - SIZE_PX));
  return `left: ${left}px; top: ${Math.max(0, top)}px`;
}

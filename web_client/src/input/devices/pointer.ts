import type { SvgBoard } from "../../board/board";
import { pointOn } from "../../board/board";
import type { Point } from "../../board/geometry";

export interface DragListener {
  /** False declines the drag. */
  begin: (secondary: boolean, hovers: boolean) => boolean;
  extend: (from: Point, to: Point) => void;
  /** Follows the last `extend` of a frame. */
  moved: () => void;
  end: (keep: boolean) => void;
}

/** Turns a mouse, pen or finger into drags over the board. */
export function watchPointer({ element }: Pick<SvgBoard, "element">, listener: DragListener) {
  let drag: { id: number; last: Point; watching: AbortController } | null = null;

  const pointOf = (event: PointerEvent) => pointOn(element, event.clientX, event.clientY);

  function follow(event: PointerEvent) {
    if (!drag) return;
    // Coalesced events give the true curve of a fast drag. Only secure contexts have them.
    for (const point of [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf)) {
      listener.extend(drag.last, point);
      drag.last = point;
    }
    listener.moved();
  }

  function proceed(event: PointerEvent) {
    if (event.type === "pointercancel") return end(false);
    // A pause has taken the board away, and points can no longer be placed on it.
    if (!element.isConnected) return end(true);
    if (event.type === "pointerup" || event.buttons) follow(event);
    // A move with no button held means that the release was missed.
    if (event.type === "pointerup" || !event.buttons) end(true);
  }

  function end(keep: boolean) {
    if (!drag) return;
    drag.watching.abort();
    drag = null;
    listener.end(keep);
  }

  element.addEventListener("pointerdown", (event) => {
    if (drag || !event.isPrimary || (event.button !== 0 && event.button !== 2)) return;
    event.preventDefault();
    // Ctrl-click is the Mac's right-click.
    if (!listener.begin(event.button === 2 || event.ctrlKey, event.pointerType === "mouse")) return;
    drag = { id: event.pointerId, last: pointOf(event), watching: new AbortController() };
    const { signal } = drag.watching;
    // On the window, so that a drag may leave the board, and a second finger may land anywhere.
    const options = { signal, capture: true };
    if (event.pointerType === "pen") ignoreTouches(signal);
    addEventListener("pointerdown", () => end(false), options);
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, (next) => next.pointerId === drag?.id && proceed(next), options);
    addEventListener("blur", () => end(true), { signal });
    addEventListener("contextmenu", (menu) => menu.preventDefault(), options);
    follow(event);
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
}

/** A palm that lands while a pen draws neither ends the stroke, nor zooms, scrolls or presses a button. */
function ignoreTouches(signal: AbortSignal) {
  function ignore(event: Event) {
    event.stopImmediatePropagation();
    if (event.cancelable) event.preventDefault();
  }
  const options = { signal, capture: true, passive: false };
  addEventListener("pointerdown", (event) => event.pointerType === "touch" && ignore(event), options);
  for (const type of ["touchstart", "touchmove"]) addEventListener(type, ignore, options);
}

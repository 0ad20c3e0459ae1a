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
export function watchPointer({ element }: SvgBoard, listener: DragListener) {
  let drag: { id: number; last: Point; watching: AbortController } | null = null;

  const pointOf = (event: PointerEvent) => pointOn(element, event.clientX, event.clientY);

  function follow(event: PointerEvent) {
    if (event.pointerId !== drag?.id) return;
    // Coalesced events give the true curve of a fast drag. Only secure contexts have them.
    for (const point of [...(event.getCoalescedEvents?.() ?? []), event].map(pointOf)) {
      listener.extend(drag.last, point);
      drag.last = point;
    }
    listener.moved();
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
    const options = { signal: drag.watching.signal, capture: true };
    // On the window, so that a drag may leave the board, and a second finger may land anywhere.
    addEventListener(
      "pointermove",
      (move) => (move.buttons || move.pointerId !== drag?.id ? follow(move) : end(true)),
      options,
    );
    addEventListener("pointerdown", () => end(false), options);
    addEventListener("pointercancel", () => end(false), options);
    addEventListener("blur", () => end(true), { signal: options.signal });
    addEventListener("contextmenu", (menu) => menu.preventDefault(), options);
    addEventListener(
      "pointerup",
      (up) => {
        follow(up);
        end(true);
      },
      options,
    );
    follow(event);
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
}

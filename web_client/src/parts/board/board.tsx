import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Drawing } from "wire";
import { SvgBoard } from "../../board/board";

interface BoardProps {
  drawing: Drawing;
  /** Only the given ones, if left out. */
  marks?: number[];
  label?: string;
  class?: string;
}

/** A board to look at. New marks redraw only their cells. */
export function Board({ drawing, marks, ...rest }: BoardProps) {
  return <BoardElement view={useBoard(drawing, marks)} {...rest} />;
}

/** For a component that draws more on its board. It renders the board with `BoardElement`. */
export function useBoard(drawing: Drawing, marks = drawing.given) {
  const view = useMemo(() => new SvgBoard(drawing), [drawing]);
  // Not in an effect, since children draw over the marks, and their effects come first.
  view.show(marks);
  return view;
}

/** Owns a board's element. Style sheets can size either by `--ratio` and `--units`, its width in cells. */
export function BoardElement({ view, label, ...rest }: { view: SvgBoard; label?: string; class?: string }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current?.replaceChildren(view.element), [view]);
  useLayoutEffect(() => {
    if (label) view.element.setAttribute("aria-label", label);
  }, [view, label]);
  return <div {...rest} ref={place} style={view.proportions} />;
}

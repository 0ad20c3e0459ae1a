import "./figure.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Picture } from "wire";
import { Highlight } from "../../board/highlight";
import { BoardElement, useBoard } from "./board";
import { useLanding } from "./overlays";

/** A picture of a lesson, with its caption. */
export function Figure({ picture }: { picture: Picture }) {
  const { drawing, marks, blamed, landing, dropped, focus, caption } = picture;
  const view = useBoard(drawing, marks);
  const highlight = useMemo(() => new Highlight(view), [view]);
  useLayoutEffect(() => {
    highlight.showFault({ cells: blamed });
    highlight.showFocus(focus);
  }, [highlight, blamed, focus]);
  useLanding(view, dropped ? landing : null);
  return (
    <figure style={view.proportions}>
      <BoardElement view={view} />
      <figcaption class="muted">{caption}</figcaption>
    </figure>
  );
}

export function Gallery({ pictures }: { pictures: Picture[] }) {
  if (!pictures.length) return null;
  return (
    <div class="gallery">
      {pictures.map((picture) => (
        <Figure key={picture.caption} picture={picture} />
      ))}
    </div>
  );
}

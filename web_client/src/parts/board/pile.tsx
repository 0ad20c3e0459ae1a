import { useLayoutEffect, useRef } from "preact/hooks";
import type { Drawing, Tally } from "wire";
import { pile } from "../../board/pile";

/** A rival's last drop. Its blocks fall when `drops` grows. */
export function Pile({ drawing, tally, drops }: { drawing: Drawing; tally: Tally | null; drops: number }) {
  const place = useRef<HTMLDivElement>(null);
  const dropsShown = useRef(drops);
  useLayoutEffect(() => {
    place.current?.replaceChildren(pile(drawing, tally, drops > dropsShown.current));
    dropsShown.current = drops;
  }, [drawing, drops, tally?.filled, tally?.gaps, tally?.overflow]);
  return <div ref={place} />;
}

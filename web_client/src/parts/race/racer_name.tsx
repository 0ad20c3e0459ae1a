import { useLayoutEffect, useRef } from "preact/hooks";
import type { Progress } from "wire";
import { animate } from "../../lib/motion";
import { Name } from "../people/name";

/** Their emblem beats with each of their marks. */
export function Emblem({ racer: { active_at: activeAt } }: { racer: Progress }) {
  const pebble = useRef<HTMLSpanElement>(null);
  const first = useRef(activeAt);
  useLayoutEffect(() => {
    if (pebble.current && activeAt !== first.current)
      animate(pebble.current, { scale: [1.35, 1] }, { duration: 350 });
  }, [activeAt]);
  return <span ref={pebble} class="pebble" />;
}

/** A computer's level is never the part that is cut. */
export function RacerName({ player, name }: { player: string; name: string }) {
  const [level = ""] = (player.startsWith("bot-") && name.match(/ \S+$/)) || [];
  return (
    <span class="full-name">
      <Name name={name.slice(0, name.length - level.length)} />
      {level && <span class="level">{level}</span>}
    </span>
  );
}

import { useEffect, useState } from "preact/hooks";
import { FALLING, prefersStillness } from "../../../lib/motion";

const PEBBLES = 36;
const FALL_MS = 1500;

let celebratedRound = 0;

/** Pebbles in the players' colours, once for a round. */
export function Shower({ round }: { round: number }) {
  const [pebbles, setPebbles] = useState(() =>
    round === celebratedRound || prefersStillness() ? [] : Array.from({ length: PEBBLES }, pebbleStyle),
  );
  useEffect(() => {
    celebratedRound = round;
    const timer = setTimeout(setPebbles, 2 * FALL_MS, []);
    return () => clearTimeout(timer);
  }, [round]);
  if (!pebbles.length) return null;
  return (
    <div class="shower" aria-hidden="true">
      {pebbles.map((style) => (
        <span key={style.left} style={style} />
      ))}
    </div>
  );
}

function pebbleStyle(_: unknown, index: number) {
  return {
    left: `${(100 * index) / PEBBLES}%`,
    background: `var(--tint-${index % 5})`,
    "--spin": `${720 * Math.random() - 360}deg`,
    animationDuration: `${FALL_MS}ms`,
    animationDelay: `${FALL_MS * Math.random()}ms`,
    animationTimingFunction: FALLING,
  };
}

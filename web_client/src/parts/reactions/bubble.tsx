import { useEffect, useState } from "preact/hooks";
import type { Reaction } from "wire";
import { mutes } from "../../lib/storage";
import { SignFace } from "./signs";

const SHOWN_MS = 4000;

interface BubbleProps {
  player: string;
  reaction?: Reaction;
  /** The time on the viewer's timeline. */
  now: () => number;
}

/** A finisher's latest reaction, for a few seconds. It stays inside its positioned parent. */
export function ReactionBubble({ player, reaction, now }: BubbleProps) {
  const [expired, setExpired] = useState<number>();
  const at = reaction?.at;
  const left = at === undefined || at === expired ? 0 : at + SHOWN_MS - now();
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(setExpired, left, at);
    return () => clearTimeout(timer);
  }, [at]);
  if (!reaction || left <= 0 || mutes.load().players.includes(player)) return null;
  return (
    <span key={at} class="reaction">
      <SignFace sign={reaction.sign} />
    </span>
  );
}

// The part of `load` that turns notices into reads.

import { type Moment, subscribe } from "./topics";

/** A read that has hung must not hold up the next for good. */
const READ_PATIENCE_MS = 5000;

interface Reader {
  readAt(): Moment;
  /** The last read, which may be under way. */
  reading(): Promise<void> | undefined;
  refresh(): Promise<void>;
  onGo?: (code: string) => void;
  onNews?: (data: unknown) => void;
}

/** Sets the topics that are followed. */
export type Following = (topics: string[]) => void;

export function follow({ readAt, reading, refresh, onGo, onNews }: Reader): Following {
  const stops = new Map<string, () => void>();
  let due: { at: number; timer: number } | undefined;

  /** However many notices come, one read is under way and one is waiting. */
  function changed(spreadMs: number) {
    const wait = Math.random() * spreadMs;
    if (due && due.at <= performance.now() + spreadMs) return;
    clearTimeout(due?.timer);
    const mine = {
      at: performance.now() + wait,
      timer: setTimeout(async () => {
        await Promise.race([reading(), new Promise((resolve) => setTimeout(resolve, READ_PATIENCE_MS))]);
        if (due !== mine) return;
        due = undefined;
        refresh();
      }, wait),
    };
    due = mine;
  }

  return (topics) => {
    for (const topic of topics) {
      if (!stops.has(topic))
        stops.set(
          topic,
          subscribe(topic, { readAt, changed, refused: () => changed(0), go: onGo, news: onNews }),
        );
    }
    for (const [topic, stop] of stops) {
      if (topics.includes(topic)) continue;
      stop();
      stops.delete(topic);
    }
    if (!topics.length) due = undefined;
  };
}

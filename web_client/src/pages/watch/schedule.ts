import type { Replay } from "wire";

const LEAD_IN_MS = 1000;
const USUAL_WIN_MS = 90_000;
/** Of the viewer's time, after the runner-up's finish. */
const LONGEST_WAIT_MS = 12_000;

/** Which stretch of a recorded race to play, and how fast, so that it takes a minute or two. */
export function scheduleOf({ runs, length_ms: length }: Replay) {
  const times = runs.flatMap(({ result }) => result.time_ms ?? []).sort((a, b) => a - b);
  const [win = length, second = win] = times;
  const speed = Math.max(1, Math.round(win / USUAL_WIN_MS));
  const firstMove = Math.min(win, ...runs.flatMap(({ moves }) => moves[0]?.ms ?? []));
  return {
    from: Math.max(0, firstMove - LEAD_IN_MS * speed),
    to: times.findLast((time) => time <= second + LONGEST_WAIT_MS * speed) ?? length,
    speed,
  };
}

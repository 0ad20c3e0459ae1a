// Undo and redo, over whole values.

const MOST_STEPS = 500;

export interface History<Value> {
  past: Value[];
  now: Value;
  future: Value[];
  /** Names the last step, if more may join it. */
  run?: string;
}

export function begun<Value>(now: Value): History<Value> {
  return { past: [], now, future: [] };
}

/** @param run Steps in a row with the same one are undone together. */
export function stepped<Value>(history: History<Value>, now: Value, run?: string): History<Value> {
  const past = run && run === history.run ? history.past : [...history.past, history.now].slice(-MOST_STEPS);
  return { past, now, future: [], run };
}

export function undone<Value>(history: History<Value>): History<Value> {
  const { past, now, future } = history;
  return past.length
    ? { past: past.slice(0, -1), now: past[past.length - 1], future: [now, ...future] }
    : history;
}

export function redone<Value>(history: History<Value>): History<Value> {
  const { past, now, future } = history;
  return future.length ? { past: [...past, now], now: future[0], future: future.slice(1) } : history;
}

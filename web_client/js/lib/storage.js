const FORMAT = 1;
const PREFIX = "stonefall.";

/**
 * One versioned value in the browser's storage. Where storage is blocked or full, the page works without.
 * @template Value
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} name
 * @param {Value} fallback
 */
export function stored(area, name, fallback) {
  const key = PREFIX + name;
  return {
    /** @returns {Value} */
    load() {
      try {
        const saved = JSON.parse(window[area].getItem(key) ?? "");
        return saved.format === FORMAT ? { ...fallback, ...saved.value } : fallback;
      } catch {
        return fallback;
      }
    },
    /** @param {Partial<Value>} change */
    save(change) {
      try {
        window[area].setItem(key, JSON.stringify({ format: FORMAT, value: { ...this.load(), ...change } }));
      } catch {
        // See above.
      }
    },
    remove() {
      try {
        window[area].removeItem(key);
      } catch {
        // See above.
      }
    },
  };
}

/** @param {string} start Of the names in `localStorage` that are wanted. */
export function storedNames(start) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export const prefs = stored("localStorage", "prefs", {
  theme: "auto",
  tapClears: false,
  tapCycles: false,
  trialButton: false,
  counts: false,
  dimClues: false,
  showBroken: false,
  muted: false,
  noShortcuts: false,
  guided: false,
  endless: {},
});

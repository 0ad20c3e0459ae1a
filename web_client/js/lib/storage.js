const FORMAT = 1;

/**
 * One versioned value in the browser's storage. Where storage is blocked or full, the page works without.
 * @template Value
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} name
 * @param {Value} fallback
 */
export function stored(area, name, fallback) {
  const key = `stonefall.${name}`;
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
  };
}

export const prefs = stored("localStorage", "prefs", {
  name: "",
  theme: "auto",
  tapClears: false,
  muted: false,
  endless: {},
});

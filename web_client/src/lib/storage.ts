import { type Signal, signal } from "@preact/signals";

const FORMAT = 1;
const PREFIX = "stonefall.";

/** Counts the changes to each key, so that a view that loaded it renders again. */
const changes = new Map<string, Signal<number>>();

function changesTo(key: string) {
  const counter = changes.get(key) ?? signal(0);
  changes.set(key, counter);
  return counter;
}

function noteChange(key: string) {
  const counter = changes.get(key);
  if (counter) counter.value = counter.peek() + 1;
}

// Another tab's change. Unit tests have no window.
globalThis.addEventListener?.("storage", ({ key }) => key && noteChange(key));

/** One versioned value in the browser's storage. Where storage is blocked or full, the page works without. */
export function stored<Value>(area: "localStorage" | "sessionStorage", name: string, fallback: Value) {
  const key = PREFIX + name;
  function read(): Value {
    try {
      const saved = JSON.parse(globalThis[area].getItem(key) ?? "");
      return saved.format === FORMAT ? { ...fallback, ...saved.value } : fallback;
    } catch {
      return fallback;
    }
  }
  function write(change: (storage: Storage) => void) {
    try {
      change(globalThis[area]);
    } catch {
      // See above.
    }
    noteChange(key);
  }
  return {
    load() {
      void changesTo(key).value;
      return read();
    },
    save(change: Partial<Value>) {
      write((storage) =>
        storage.setItem(key, JSON.stringify({ format: FORMAT, value: { ...read(), ...change } })),
      );
    },
    remove() {
      write((storage) => storage.removeItem(key));
    },
  };
}

/** The names in `localStorage` that begin so. */
export function storedNames(start: string) {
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
  // Earlier releases saved `tapClears: false` along with any other setting, so that name tells of no choice.
  tapErases: true,
  fillsRest: true,
  tapCycles: false,
  trialButton: false,
  counts: false,
  dimClues: false,
  showBroken: false,
  muted: false,
  quiet: false,
  noShortcuts: false,
  guided: false,
  // As last heard. Only then does a page listen for friends.
  inGroup: false,
  endless: {},
});

/** Those whose chat this browser hides. */
export const mutes = stored("localStorage", "mutes", { players: [] as string[] });

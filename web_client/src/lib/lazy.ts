import { signal } from "@preact/signals";
import { t } from "./messages";
import { showBanner } from "./notices";

/** A chunk that a page starts without. The page goes on if it cannot be had. */
export function lazy<Module>(fetchChunk: () => Promise<Module>) {
  const arrived = signal<Module | undefined>(undefined);
  let fetching: Promise<Module | undefined> | undefined;

  /** Fetches it ahead of need. A failure is told only once it is needed. */
  function prefetch() {
    fetching ??= fetchChunk().then(
      (module) => (arrived.value = module),
      (error) => void console.error(error),
    );
    return fetching;
  }

  async function need() {
    const module = await prefetch();
    // A browser remembers a failed import for as long as the page lives.
    if (!module) showBanner("chunk", t("A part of this page could not be loaded. Reload it to try again."));
    return module;
  }

  return {
    prefetch,
    need,
    /** For a view, which renders again when the chunk arrives. */
    get value() {
      if (!arrived.peek()) need();
      return arrived.value;
    },
  };
}

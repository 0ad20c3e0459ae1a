import { byId, setText } from "../lib/dom.js";

/** @type {Set<string>} */
const failed = new Set();

/**
 * A part of a page that the first board does not need. The page goes on without it if it cannot be had: the
 * network may be down, or this release may have been replaced over a week ago, and its files be gone.
 * @template Part
 */
export class OnDemand {
  /** @type {Part | null} */
  #part = null;
  /** @type {Promise<void> | null} */
  #loading = null;
  #wanted = false;
  #name;
  #load;
  #arrived;

  /**
   * @param {string} name Completes "Could not load …".
   * @param {() => Promise<Part>} load
   * @param {(part: Part) => void} arrived Called once, if the part was wanted before it was there.
   */
  constructor(name, load, arrived) {
    this.#name = name;
    this.#load = load;
    this.#arrived = arrived;
  }

  /** Loads it ahead of need. A failure is told only once the part is wanted. */
  prefetch() {
    this.#loading ??= this.#load().then((part) => {
      this.#part = part;
    }, console.error);
    return this.#loading;
  }

  /**
   * The part, or null until it is there.
   * @param {boolean} wanted Whether to go and get it.
   */
  get(wanted = true) {
    if (wanted && !this.#wanted && !this.#part) {
      this.#wanted = true;
      this.prefetch().then(() => (this.#part ? this.#arrived(this.#part) : this.#showFailure()));
    }
    return this.#part;
  }

  // A browser remembers a failed import for as long as the page lives, so only a reload can try again.
  #showFailure() {
    const banner = byId("not-loaded");
    failed.add(this.#name);
    banner.hidden = false;
    setText(banner, `Could not load ${[...failed].join(" or ")}. Reload the page to try again.`);
  }
}

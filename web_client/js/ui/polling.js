import { showBanner } from "./errors.js";

/** @import {Refusal} from "../net/api.js" */

/**
 * Refreshes now, and then now and again for as long as the page is in view.
 * @param {() => Promise<unknown>} refresh
 * @param {number} everyMs
 * @param {(refusal: Refusal) => void} [giveUp] For a page that is nothing without its first answer.
 */
export async function keepRefreshed(refresh, everyMs, giveUp) {
  const warn = () =>
    showBanner("The server cannot be reached, so this page may be out of date. Trying again…");
  const ifSeen = () => document.hidden || refresh().then(() => showBanner(""), warn);
  try {
    await refresh();
  } catch (refusal) {
    if (giveUp) return giveUp(/** @type {Refusal} */ (refusal));
    warn();
  }
  setInterval(ifSeen, everyMs);
  addEventListener("visibilitychange", ifSeen);
}

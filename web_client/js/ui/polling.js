import { showBanner } from "./errors.js";

/** @import {Refusal} from "../net/api.js" */

/**
 * Refreshes now, and then now and again for as long as the page is in view.
 * @param {() => Promise<unknown>} refresh
 * @param {number} everyMs
 * @param {(refusal: Refusal) => void} [giveUp] For a page that is nothing without its first answer, or once
 *   its subject is gone.
 */
export function keepRefreshed(refresh, everyMs, giveUp) {
  let shown = false;
  let stopped = false;
  async function update() {
    try {
      await refresh();
      shown = true;
      showBanner("");
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      if (stopped) return;
      if (!giveUp || (shown && refusal.code !== "not-found"))
        return showBanner(`This page may be out of date. ${refusal.message}`);
      stopped = true;
      giveUp(refusal);
    }
  }
  const ifSeen = () => stopped || document.hidden || update();
  update();
  setInterval(ifSeen, everyMs);
  addEventListener("visibilitychange", ifSeen);
}

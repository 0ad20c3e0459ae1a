import { showBanner } from "./errors.js";

/**
 * Refreshes now, and then now and again for as long as the page is in view. Only the first failure is thrown.
 * @param {() => Promise<unknown>} refresh
 * @param {number} everyMs
 */
export async function keepRefreshed(refresh, everyMs) {
  const ifSeen = () =>
    document.hidden ||
    refresh().then(
      () => showBanner(""),
      () => showBanner("The server cannot be reached, so this page may be out of date. Trying again…"),
    );
  await refresh();
  setInterval(ifSeen, everyMs);
  addEventListener("visibilitychange", ifSeen);
}

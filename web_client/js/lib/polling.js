/**
 * Refreshes now, and then now and again for as long as the page is in view.
 * @param {() => Promise<unknown>} refresh
 * @param {number} everyMs
 */
export function keepFresh(refresh, everyMs) {
  // A failed refresh leaves what was shown, and the next one tries again.
  const ifSeen = () => document.hidden || refresh().catch(() => {});
  setInterval(ifSeen, everyMs);
  addEventListener("visibilitychange", ifSeen);
  return refresh();
}

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/**
 * Keeps the screen from going dark. A page that is no secure context cannot.
 * @param {boolean} awake
 */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  lock =
    wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// A lock ends when the page is hidden.
addEventListener("visibilitychange", renew);

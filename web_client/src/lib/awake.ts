let wanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Keeps the screen from going dark. A page that is no secure context cannot. */
export function keepAwake(awake: boolean) {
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
// Safari grants one only in a gesture.
addEventListener("pointerup", async () => wanted && ((await lock)?.released ?? true) && renew(), true);

const QUIET_MS = 600;

// A page's first moments count as a tap, since one may have led here.
let lastTapAt = 0;
addEventListener(
  "pointerup",
  (event) => {
    lastTapAt = event.timeStamp;
  },
  { capture: true },
);

/**
 * For a button that starts something and has just appeared: it waits until the finger has stopped tapping.
 * @param {HTMLElement} button
 */
export function guardAgainstStrayTaps(button) {
  const wait = lastTapAt + QUIET_MS - performance.now();
  button.ariaDisabled = wait > 0 ? "true" : null;
  if (wait <= 0) return button.removeEventListener("click", swallow, { capture: true });
  button.addEventListener("click", swallow, { capture: true });
  setTimeout(guardAgainstStrayTaps, wait, button);
}

/** @param {MouseEvent} click One from a key or a gamepad has no `detail`, and is meant. */
function swallow(click) {
  if (!click.detail) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}

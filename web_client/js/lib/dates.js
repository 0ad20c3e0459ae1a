// Moments in the device's time zone. Each takes the server's `now`, since the device's date may be wrong.

/**
 * @param {number} at
 * @param {number} now
 */
export function datedText(at, now) {
  const year = new Date(at).getFullYear() === new Date(now).getFullYear() ? undefined : "numeric";
  const day = new Date(at).toLocaleDateString([], { weekday: "short", day: "numeric", month: "short", year });
  return `${day}, ${timeOfDay(at)}`;
}

/**
 * The day is left out when it is today.
 * @param {number} at
 * @param {number} now
 */
export function momentText(at, now) {
  return isSameDay(at, now) ? timeOfDay(at) : datedText(at, now);
}

/**
 * "at 20:00", or "on Sat, 5 Mar, 20:00".
 * @param {number} at
 * @param {number} now
 */
export function whenText(at, now) {
  return `${isSameDay(at, now) ? "at" : "on"} ${momentText(at, now)}`;
}

/** @param {number} at */
function timeOfDay(at) {
  return new Date(at).toLocaleTimeString([], { timeStyle: "short" });
}

/**
 * @param {number} one
 * @param {number} other
 */
function isSameDay(one, other) {
  return new Date(one).toDateString() === new Date(other).toDateString();
}

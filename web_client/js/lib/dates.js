// Moments in the device's time zone. `now` is the server's, since the device's date may be wrong.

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

/**
 * A day is the server's date, and keeps its name in every time zone.
 * @param {string | number} day
 * @param {Intl.DateTimeFormatOptions} options
 */
export function dayText(day, options) {
  return new Date(day).toLocaleDateString(undefined, { timeZone: "UTC", ...options });
}

/**
 * "5 Mar 2040".
 * @param {string} day
 */
export function dateText(day) {
  return dayText(day, { dateStyle: "medium" });
}

/**
 * "5 – 11 Mar", with the year if it is not today's.
 * @param {string} monday
 * @param {string} today
 */
export function weekText(monday, today) {
  const year = monday.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const format = new Intl.DateTimeFormat(undefined, {
    timeZone: "UTC",
    day: "numeric",
    month: "short",
    year,
  });
  return format.formatRange(new Date(monday), new Date(daysAfter(monday, 6)));
}

/**
 * @param {string} day
 * @param {number} days
 */
export function daysAfter(day, days) {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

/** @param {string} day */
export function mondayOf(day) {
  return daysAfter(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** @param {number} at */
export function dateAndTime(at) {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

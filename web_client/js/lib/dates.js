/**
 * In the device's time zone. The day is left out when it is today.
 * @param {number} at
 * @param {number} now
 */
export function momentText(at, now) {
  const [date, today] = [new Date(at), new Date(now)];
  const time = date.toLocaleTimeString(undefined, { timeStyle: "short" });
  if (date.toDateString() === today.toDateString()) return time;
  const year = date.getFullYear() === today.getFullYear() ? undefined : "numeric";
  return `${date.toLocaleDateString(undefined, { weekday: "short", day: "numeric", month: "short", year })}, ${time}`;
}

/**
 * "at 20:00", or "on Sat, 5 Mar, 20:00".
 * @param {number} at
 * @param {number} now
 */
export function whenText(at, now) {
  const isToday = new Date(at).toDateString() === new Date(now).toDateString();
  return `${isToday ? "at" : "on"} ${momentText(at, now)}`;
}

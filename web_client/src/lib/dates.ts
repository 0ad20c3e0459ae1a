// Moments in the device's time zone. `now` is the server's, since the device's date may be wrong.

export function datedText(at: number, now: number) {
  const year = new Date(at).getFullYear() === new Date(now).getFullYear() ? undefined : "numeric";
  const day = new Date(at).toLocaleDateString([], { weekday: "short", day: "numeric", month: "short", year });
  return `${day}, ${timeOfDay(at)}`;
}

/** The day is left out when it is today. */
export function momentText(at: number, now: number) {
  return isSameDay(at, now) ? timeOfDay(at) : datedText(at, now);
}

function timeOfDay(at: number) {
  return new Date(at).toLocaleTimeString([], { timeStyle: "short" });
}

export function isSameDay(one: number, other: number) {
  return new Date(one).toDateString() === new Date(other).toDateString();
}

/** A day is the server's date, and keeps its name in every time zone. */
export function dayText(day: string | number, options: Intl.DateTimeFormatOptions) {
  return new Date(day).toLocaleDateString(undefined, { timeZone: "UTC", ...options });
}

export function dateText(day: string) {
  return dayText(day, { dateStyle: "medium" });
}

/** "Friday, 5 March" */
export function weekdayText(day: string) {
  return dayText(day, { weekday: "long", day: "numeric", month: "long" });
}

/** "5 – 11 Mar", with the year if it is not today's. */
export function weekText(monday: string, today: string) {
  const year = monday.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const format = new Intl.DateTimeFormat(undefined, {
    timeZone: "UTC",
    day: "numeric",
    month: "short",
    year,
  });
  return format.formatRange(new Date(monday), new Date(daysAfter(monday, 6)));
}

export function daysAfter(day: string, days: number) {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

export function mondayOf(day: string) {
  return daysAfter(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export function dateAndTime(at: number) {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

// A meeting in words. Moments are in the device's time zone.

import type { GroupMeeting, Meeting, Occurrence } from "wire";
import { datedText, dayText } from "../../lib/dates";
import { sentences, t } from "../../lib/messages";

const DAY_MS = 86_400_000;

export function zoneText(zone: string) {
  return zone.replaceAll("_", " ");
}

/** The date and the time that the device's clock shows at a moment, as a form's fields hold them. */
export function onOwnClock(at: number) {
  const text = new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString();
  return { date: text.slice(0, 10), time: text.slice(11, 16) };
}

export function soonText({ starts_at: startsAt }: Occurrence, now: number) {
  if (startsAt <= now) return t("On now");
  const days = (Date.parse(onOwnClock(startsAt).date) - Date.parse(onOwnClock(now).date)) / DAY_MS;
  return t("{days, plural, =0 {Today} =1 {Tomorrow} other {In # days}}", { days });
}

/** The meeting's own zone is named only to someone whose clock differs from it. */
export function ruleText({ every_weeks: weeks, date, time, zone }: Meeting, upcoming: Occurrence[]) {
  const isAsOnOwnClock = upcoming.every((each) => {
    const own = onOwnClock(each.starts_at);
    return own.date === each.date && own.time === time;
  });
  const rule = {
    weeks,
    weekday: dayText(date, { weekday: "long" }),
    time: new Date(`${date}T${time}Z`).toLocaleTimeString([], { timeStyle: "short", timeZone: "UTC" }),
  };
  return isAsOnOwnClock
    ? t("{weeks, plural, one {Every week} other {Every # weeks}}, on {weekday} at {time}.", rule)
    : sentences(
        t("That is in your own time."),
        t(
          "It is {weeks, plural, one {every week} other {every # weeks}}, on {weekday} at {time} in {zone}.",
          {
            ...rule,
            zone: zoneText(zone),
          },
        ),
      );
}

/** Warns of the first one to come that is at another time of the viewer's day. */
export function shiftText(upcoming: Occurrence[], now: number) {
  const timeOf = (each: Occurrence) => onOwnClock(each.starts_at).time;
  const moved = upcoming.find((each) => timeOf(each) !== timeOf(upcoming[0]));
  return moved
    ? t("The clocks change, so a later meeting is on {moment}.", { moment: datedText(moved.starts_at, now) })
    : "";
}

/** How long the words stay true: until the meeting starts or ends, or the viewer's day does. */
export function nextChangeIn({ upcoming: [next], now }: GroupMeeting) {
  if (!next) return undefined;
  const midnight = new Date(now).setHours(24, 0, 0, 0);
  return Math.min(next.starts_at > now ? next.starts_at : next.ends_at, midnight) - now;
}

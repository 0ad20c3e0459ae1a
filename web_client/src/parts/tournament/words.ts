import type { TournamentSummary } from "wire";
import { isSameDay, momentText } from "../../lib/dates";
import { t } from "../../lib/messages";

/** For a message with `{day, select, today {at} other {on}} {time}`. */
export function when(at: number, now: number) {
  return { day: isSameDay(at, now) ? "today" : "other", time: momentText(at, now) };
}

export function playersText(players: number) {
  return t("{players, plural, one {# player} other {# players}}", { players });
}

export function verdictsText({ undecided }: Pick<TournamentSummary, "undecided">) {
  return t("{undecided, plural, one {# solve awaits} other {# solves await}} a verdict.", { undecided });
}

export function phaseText({ phase, starts_at: startsAt, window }: TournamentSummary, now: number) {
  if (phase === "finished") return t("Finished");
  if (window && phase === "coming")
    return t("Opens {day, select, today {at} other {on}} {time}", when(window.opens_at, now));
  if (window)
    return now < window.closes_at
      ? t("Open until {time}", { time: momentText(window.closes_at, now) })
      : t("Closing");
  if (phase !== "coming") return t("Under way");
  return startsAt && startsAt > now
    ? t("Starts {day, select, today {at} other {on}} {time}", when(startsAt, now))
    : t("Not started");
}

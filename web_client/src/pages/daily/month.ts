import type { CalendarDay, DailySummary } from "wire";
import { daysAfter, dayText, mondayOf } from "../../lib/dates";
import { exactTime } from "../../lib/format";
import { t } from "../../lib/messages";

/** The days from the Monday of the month's first week to its end. */
export function monthAround(date: string) {
  const month = date.slice(0, 7);
  const monday = mondayOf(`${month}-01`);
  return Array.from({ length: 37 }, (_, index) => daysAfter(monday, index)).filter(
    (day) => day.slice(0, 7) <= month,
  );
}

/** A day's class, and its words. */
export function dayState(
  { date, solved, time_ms: time, review_state: review }: CalendarDay,
  shown: Pick<DailySummary, "date" | "resumes" | "practice" | "unfinished">,
): [string | undefined, string] {
  const day = dayText(date, { dateStyle: "long" });
  if (time !== null) return ["solved", t("{day}: solved in {time}", { day, time: exactTime(time) })];
  if (review === "pending") return [review, t("{day}: solved, and being checked", { day })];
  if (review === "held") return [review, t("{day}: solved, and awaits review", { day })];
  if (review === "rejected") return [review, t("{day}: solved, and does not count", { day })];
  if (solved) return ["practised", t("{day}: solved as practice", { day })];
  if (date === shown.unfinished || (date === shown.date && shown.resumes && !shown.practice))
    return ["begun", t("{day}: begun, and its clock is running", { day })];
  return [undefined, t("{day}: not solved", { day })];
}

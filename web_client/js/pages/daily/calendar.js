/** @import {CalendarDay, DailySummary} from "wire" */
import { dayText } from "../../lib/dates.js";
import { byId, h, setRows, setText } from "../../lib/dom.js";
import { counted, exactTime } from "../../lib/format.js";
import { REVIEW_LABELS } from "../../ui/review.js";

/** @param {DailySummary} daily */
export function showCalendar({ track, date, calendar, streak, earlier, later }) {
  const [year, month] = date.split("-").map(Number);
  const blanks = (new Date(Date.UTC(year, month - 1, 1)).getUTCDay() + 6) % 7;
  const length = new Date(Date.UTC(year, month, 0)).getUTCDate();
  const cells = Array.from({ length: 7 }, (_, weekday) => {
    const day = Date.UTC(year, month - 1, 1 - blanks + weekday);
    return h("abbr", { title: dayText(day, { weekday: "long" }) }, dayText(day, { weekday: "narrow" }));
  });
  for (let number = 1 - blanks; number <= length; number++) {
    const day = calendar.find((day) => Number(day.date.slice(-2)) === number);
    cells.push(
      day ? dayLink(track, day, number, day.date === date) : h("span", {}, number > 0 && String(number)),
    );
  }
  setRows(
    byId("calendar"),
    cells.map((cell) => h("li", {}, cell)),
  );
  setText(byId("month"), dayText(date, { month: "long", year: "numeric" }));
  setText(byId("streak"), `Streak: ${counted(streak, "day")}`);
  for (const [id, day] of Object.entries({ earlier, later })) {
    byId(id).hidden = !day;
    byId(id).setAttribute("href", `/daily?track=${track}&date=${day}`);
  }
}

/**
 * @param {string} track
 * @param {CalendarDay} day
 * @param {number} number
 * @param {boolean} shown
 */
function dayLink(track, { date, solved, time_ms: time, review_state: review }, number, shown) {
  const untimed = review
    ? [review, `solved, and ${REVIEW_LABELS[review].toLowerCase()}`]
    : solved
      ? ["practised", "solved as practice"]
      : [null, "not solved"];
  const [state, words] = time === null ? untimed : ["solved", `solved in ${exactTime(time)}`];
  const title = `${dayText(date, { dateStyle: "long" })}: ${words}`;
  const naming = { title, "aria-label": title, "aria-current": shown && "date" };
  return h("a", { href: `/daily?track=${track}&date=${date}`, class: state, ...naming }, String(number));
}

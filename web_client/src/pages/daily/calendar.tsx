import type { DailySummary } from "wire";
import { dayText } from "../../lib/dates";
import { t } from "../../lib/messages";
import { dayState, monthAround } from "./month";

export function dayAddress(track: string, date: string) {
  return `/daily?track=${track}&date=${date}`;
}

export function Calendar({ day }: { day: DailySummary }) {
  const { track, earlier, later } = day;
  const dates = monthAround(day.date);
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{dayText(day.date, { month: "long", year: "numeric" })}</h2>
        {day.streak > 0 && (
          <span class="tag">
            {t("Streak: {days, plural, one {# day} other {# days}}", { days: day.streak })}
          </span>
        )}
      </div>
      <ol id="calendar" class="calendar">
        {dates.slice(0, 7).map((date, weekday) => (
          <li key={weekday}>
            <abbr title={dayText(date, { weekday: "long" })}>{dayText(date, { weekday: "narrow" })}</abbr>
          </li>
        ))}
        {dates.map((date) => (
          <li key={date}>
            {date.slice(0, 7) === day.date.slice(0, 7) && <DayCell date={date} shown={day} />}
          </li>
        ))}
      </ol>
      <div class="row spread">
        {earlier && <a href={dayAddress(track, earlier)}>{t("Earlier")}</a>}
        <span class="muted">{t("A past day that you start now is practice.")}</span>
        {later && <a href={dayAddress(track, later)}>{t("Later")}</a>}
      </div>
    </section>
  );
}

function DayCell({ date, shown }: { date: string; shown: DailySummary }) {
  const [day, number] = [shown.calendar.find((each) => each.date === date), Number(date.slice(-2))];
  if (!day) return <span>{number}</span>;
  const [state, words] = dayState(day, shown);
  return (
    <a
      href={dayAddress(shown.track, date)}
      class={state}
      title={words}
      aria-label={words}
      aria-current={date === shown.date ? "date" : undefined}
    >
      {number}
    </a>
  );
}

// A group's standings at one of the two dailies. A table with nothing in it is left out.

import type { GroupTable } from "wire";
import { daysAfter, dayText, mondayOf, weekdayText } from "../../lib/dates";
import { exactTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { leftOutText } from "../../parts/ranking/left_out";
import { Ranking, Times } from "../../parts/ranking/ranking";
import { pointsText } from "../../parts/results/round_words";
import { Tracks } from "../../parts/weeks/tracks";
import { LastWinners, weekName } from "../../parts/weeks/weeks";
import { useArrival } from "./arrival";
import { Part, Scoring, WinnersPart } from "./part";

export function Tables({ group, track }: { group: GroupTable; track: string }) {
  const { you, date, today, day } = group;
  const card = useArrival<HTMLElement>("#dailies");
  const isToday = date === today;
  const address = (day: string, of = track) =>
    `/groups/${group.id}?track=${of}${day === today ? "" : `&date=${day}`}#dailies`;
  const dayTitle = isToday ? t("Today") : weekdayText(date);
  const hasDay = day.length > 0 || Boolean(leftOutText(group.day_left_out));
  const hasWeek =
    group.days.length > 0 || group.earlier.length > 0 || Boolean(leftOutText(group.week_left_out));
  const days = group.days.map((won) => ({
    ...won,
    when: dayText(won.date, { weekday: "long" }),
    href: address(won.date),
    score: exactTime(won.time_ms),
  }));
  const earlier = group.earlier.map((won) => ({
    ...won,
    when: weekName(won.monday, today),
    href: address(daysAfter(won.monday, 6)),
    score: pointsText(won.points),
  }));
  const onward = isToday ? (
    <Button href={`/daily?track=${track}`}>{t("Go to the daily")}</Button>
  ) : (
    <Button href={address(today)}>{t("Back to today")}</Button>
  );
  return (
    <section ref={card} id="dailies" class="card stack">
      <h2>{t("The dailies")}</h2>
      <Tracks label={t("Dailies")} track={track} href={(each) => address(date, each)} />
      {hasDay ? (
        <Part title={dayTitle}>
          <Times
            label={dayTitle}
            rows={day}
            you={you}
            withReplays={day.some(({ player }) => player === you)}
            leftOut={group.day_left_out}
          />
        </Part>
      ) : (
        <p class="muted">
          {isToday
            ? t("No member has a timed solve of today's chart yet.")
            : t("No member had a timed solve on {day}.", { day: dayTitle })}
        </p>
      )}
      <div class="row">{onward}</div>
      {(hasDay || hasWeek) && <Week group={group} />}
      <WinnersPart title={t("Each day's fastest")} rows={days} />
      <WinnersPart title={t("Earlier weeks")} rows={earlier} />
    </section>
  );
}

function Week({ group: { you, date, today, week, week_left_out: leftOut, earlier } }: { group: GroupTable }) {
  const isWhole = date === today || date === daysAfter(mondayOf(date), 6);
  const name = weekName(date, today);
  const title = isWhole
    ? name
    : t("{week}, up to {day}", { week: name, day: dayText(date, { weekday: "long" }) });
  const rows = week.map(({ player, name, points, solved, rank }) => ({
    place: points ? rank : null,
    player,
    name,
    score: pointsText(points),
    extra: (
      <span class="muted time">{t("{days, plural, one {# day} other {# days}}", { days: solved })}</span>
    ),
  }));
  return (
    <Part title={title}>
      <LastWinners before={earlier[0]} today={today} />
      <Ranking label={title} rows={rows} you={you} leftOut={leftOut} />
      <Scoring>
        {t(
          "A week runs from Monday. A timed solve earns a point, and one more for each member who was slower. A finished week keeps the members that it ended with.",
        )}
      </Scoring>
    </Part>
  );
}

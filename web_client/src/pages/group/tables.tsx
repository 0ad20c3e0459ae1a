// A group's standings at one of the two dailies. A table with nothing in it gets no card.

import type { ComponentChildren } from "preact";
import type { GroupTable } from "wire";
import { daysAfter, dayText, mondayOf, weekdayText } from "../../lib/dates";
import { exactTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { leftOutText } from "../../parts/ranking/left_out";
import { Ranking, Times } from "../../parts/ranking/ranking";
import { pointsText } from "../../parts/results/round_words";
import { Tracks } from "../../parts/weeks/tracks";
import { LastWinners, Winners, type Won, weekName } from "../../parts/weeks/weeks";
import { useArrival } from "./arrival";

export function Tables({ group, track }: { group: GroupTable; track: string }) {
  const { you, date, today, day } = group;
  const heading = useArrival<HTMLDivElement>("#dailies");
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
    <>
      <div ref={heading} id="dailies" class="row spread">
        <h2>{t("The dailies")}</h2>
        <Tracks label={t("Dailies")} track={track} href={(each) => address(date, each)} />
      </div>
      {!hasDay && (
        <div class="row spread">
          <p class="muted">
            {isToday
              ? t("No member has a timed solve of today's chart yet.")
              : t("No member had a timed solve on {day}.", { day: dayTitle })}
          </p>
          {onward}
        </div>
      )}
      {(hasDay || hasWeek) && (
        <div class="columns">
          {(hasDay || days.length > 0) && (
            <div class="column">
              {hasDay && (
                <Card title={dayTitle}>
                  <Times
                    label={dayTitle}
                    rows={day}
                    you={you}
                    withReplays={day.some(({ player }) => player === you)}
                    leftOut={group.day_left_out}
                  />
                  {onward}
                </Card>
              )}
              <WinnersCard title={t("Each day's fastest")} rows={days} />
            </div>
          )}
          <div class="column">
            <Week group={group} />
            <WinnersCard title={t("Earlier weeks")} rows={earlier} />
          </div>
        </div>
      )}
    </>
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
    <Card title={title}>
      <LastWinners before={earlier[0]} today={today} />
      <Ranking label={title} rows={rows} you={you} leftOut={leftOut} />
      <p class="muted">
        {t(
          "A week runs from Monday. A timed solve earns a point, and one more for each member who was slower. A finished week keeps the members that it ended with.",
        )}
      </p>
    </Card>
  );
}

function WinnersCard({ title, rows }: { title: string; rows: Won[] }) {
  if (!rows.length) return null;
  return (
    <Card title={title}>
      <Winners label={title} rows={rows} />
    </Card>
  );
}

function Card({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

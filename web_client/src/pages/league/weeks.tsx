import type { League } from "wire";
import { mondayOf } from "../../lib/dates";
import { clockTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { Ranking, withOwnRow } from "../../parts/ranking/ranking";
import { Tracks } from "../../parts/weeks/tracks";
import { LastWinners, Winners, weekName } from "../../parts/weeks/weeks";

const daysText = (days: number) => t("{days, plural, one {# day} other {# days}}", { days });

export function Weeks({ league }: { league: League }) {
  const { track, monday, today, players, top, you } = league;
  const isRunning = monday === mondayOf(today);
  const rows = withOwnRow(top, you).map((row) => ({
    ...row,
    place: row.rank,
    score: daysText(row.days),
    extra: <span class="muted time">{clockTime(row.time_ms)}</span>,
  }));
  const earlier = league.earlier.map((week) => ({
    ...week,
    when: weekName(week.monday, today),
    href: `/league?track=${track}&date=${week.monday}`,
    winners: week.winners.map(({ name }) => name),
    score: daysText(week.winners[0]?.days ?? 0),
  }));
  return (
    <div class="column">
      <section class="card stack">
        <div class="row spread">
          <h2>{weekName(monday, today)}</h2>
          <span class="muted">
            {players > 0 && t("{players, plural, one {# player} other {# players}}", { players })}
          </span>
        </div>
        <Tracks
          label={t("Leagues")}
          track={track}
          href={(each) => `/league?track=${each}${isRunning ? "" : `&date=${monday}`}`}
        />
        <LastWinners before={earlier[0]} today={today} />
        <Ranking
          label={t("League")}
          rows={rows}
          total={players}
          you={you?.player}
          leftOut={league.left_out}
          empty={
            isRunning ? t("Nobody has a timed solve yet. Be the first.") : t("Nobody had a timed solve.")
          }
        />
        <p class="muted">
          {t(
            "A week of dailies runs from Monday. Whoever has the most timed solves leads, and less time in all breaks a tie.",
          )}
        </p>
        <div class="row">
          <Button look="primary" href={`/daily?track=${track}`}>
            {t("Go to the daily")}
          </Button>
          {!isRunning && <Button href={`/league?track=${track}`}>{t("Back to this week")}</Button>}
        </div>
      </section>
      <section class="card stack">
        <h2>{t("Earlier weeks")}</h2>
        <Winners label={t("Earlier weeks")} rows={earlier} empty={t("There is no week before this one.")} />
      </section>
    </div>
  );
}

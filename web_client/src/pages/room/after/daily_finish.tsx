// What a timed daily ends with: the time, the rank, the streak, and Share.

import { useEffect, useMemo } from "preact/hooks";
import type { Solo } from "wire";
import { weekdayText } from "../../../lib/dates";
import { clockTime } from "../../../lib/format";
import { rich, t } from "../../../lib/messages";
import { load } from "../../../net/load";
import { Button } from "../../../parts/controls/button";
import { leftOutText } from "../../../parts/ranking/left_out";
import { reviewText } from "../../../parts/ranking/review";
import { type Day, dailyResult, readDay } from "../../../parts/sharing/daily_result";
import { shareResult } from "../../../parts/sharing/share_sheet";

/** A solve that has just been accepted takes a moment to enter the leaderboard. */
function isSettled(day: Day | undefined): day is Day {
  return day !== undefined && day.review_state !== "held" && day.review_state !== "pending";
}

export function DailyFinish({ solo, time, counts }: { solo: Solo; time: number; counts: boolean }) {
  // By its date, since the day may have turned during the solve.
  const query = `?track=${solo.kind}&date=${solo.key}`;
  const standing = useMemo(
    () => (counts ? load(() => readDay(query), { topic: (day) => !isSettled(day) && "me" }) : null),
    [query, counts],
  );
  useEffect(() => standing?.stop, [standing]);
  const day = isSettled(standing?.value) ? standing.value : null;
  const result = day && dailyResult(day);
  return (
    <section id="daily-finish" class="card" aria-label={t("Your result")}>
      <dl aria-live="polite" aria-atomic="true">
        <div>
          <dt>{t("Solved in")}</dt>
          <dd>{clockTime(time)}</dd>
        </div>
        <div>
          <dt>{t("Rank")}</dt>
          <dd>{day ? rankText(day) : "…"}</dd>
        </div>
        <div>
          <dt>{t("Streak")}</dt>
          <dd>{day ? t("{days, plural, one {# day} other {# days}}", { days: day.streak }) : "…"}</dd>
        </div>
      </dl>
      {(!day || result) && (
        <Button look="primary" large disabled={!result} onClick={() => result && shareResult(result)}>
          {t("Share")}
        </Button>
      )}
      <p class="muted">
        {day ? noteOn(day) : standing?.refusal && t("Your rank comes when the server can be reached.")}
      </p>
    </section>
  );
}

function rankText({ board: { you, solvers } }: Day) {
  if (!you) return t("None");
  return rich("#{rank} <small>of {solvers}</small>", {
    rank: you.rank,
    solvers,
    small: (words) => <small>{words}</small>,
  });
}

function noteOn({ track, date, today, review_state: review, board }: Day) {
  if (!board.you) return review ? reviewText(review) : leftOutText(board.left_out);
  if (date === today) return null;
  return rich("It counts for {day}. <a>Go to today's chart</a>", {
    day: weekdayText(date),
    a: (words) => <a href={`/daily?track=${track}`}>{words}</a>,
  });
}

import type { DailyStandings } from "wire";
import { clockTime } from "../../lib/format";
import { listed, t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { Times, withOwnRow } from "../../parts/ranking/ranking";
import { solversText } from "../../parts/results/attempt";
import type { Day } from "../../parts/sharing/daily_result";

export function Leaders({ day: { track, date, today, solved, board } }: { day: Day }) {
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("Leaderboard")}</h2>
        <span class="muted">{board.solvers > 0 && solversText(board.solvers)}</span>
      </div>
      {board.solvers > 0 && <Histogram board={board} />}
      <Times
        id="leaders"
        label={t("Leaderboard")}
        rows={withOwnRow(board.top, board.you)}
        you={board.you?.player}
        total={board.solvers}
        withReplays={solved}
        leftOut={board.left_out}
        empty={date === today ? t("Nobody yet. Be the first.") : t("Nobody had a timed solve.")}
      />
      <Button href={`/league?track=${track}`}>{t("This week's league, and ratings")}</Button>
    </section>
  );
}

function Histogram({ board: { histogram, bar_ms: barMs, you } }: { board: DailyStandings }) {
  const [last, tallest] = [histogram.length - 1, Math.max(1, ...histogram)];
  const yours = you && Math.min(Math.floor(you.time_ms / barMs), last);
  const counts = listed(histogram.map(String), "unit");
  return (
    <figure>
      <div
        class="histogram"
        role="img"
        aria-label={t("Solvers by time, in steps of {step}: {counts}", { step: clockTime(barMs), counts })}
      >
        {histogram.map((count, index) => (
          <div
            key={index}
            class={index === yours ? "yours" : undefined}
            title={t("From {time}: {count}", { time: clockTime(index * barMs), count })}
            style={{ height: `${(100 * count) / tallest}%` }}
          >
            {index === yours && <span>{t("you")}</span>}
          </div>
        ))}
      </div>
      <figcaption class="row spread muted">
        <span>{clockTime(0)}</span>
        <span>{t("{time} and over", { time: clockTime(barMs * last) })}</span>
      </figcaption>
    </figure>
  );
}

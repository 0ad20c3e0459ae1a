import type { ComponentChildren } from "preact";
import type { Series } from "wire";
import { clockTime, exactTime } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { Ranking, type RankingProps } from "../ranking/ranking";
import { pointsText, seriesTitle, teamName } from "./round_words";

interface SeriesCardProps extends Pick<RankingProps, "most" | "turnsPages"> {
  series: Series;
  you: string | null;
  /** Follows the note under the table. */
  children?: ComponentChildren;
}

export function SeriesCard({ series, you, children, ...length }: SeriesCardProps) {
  const { scores, teams = [] } = series;
  const isTied = new Set(scores.map(({ points }) => points)).size < scores.length;
  const scored = ({ points, place }: { points: number; place: number }) => ({
    place: points ? place : null,
    score: pointsText(points),
  });
  return (
    <section id="series" class="card stack">
      <h2 id="series-title">{seriesTitle(series)}</h2>
      <Ranking
        {...length}
        label={t("Teams in the series")}
        you={null}
        rows={teams.map((each) => ({
          ...scored(each),
          player: `team ${each.team}`,
          name: teamName(each.team),
        }))}
      />
      <Ranking
        {...length}
        id="scores"
        label={t("Series")}
        you={you}
        rows={scores.map((each) => ({
          ...each,
          ...scored(each),
          extra: <span class="muted time">{(isTied ? exactTime : clockTime)(each.time_ms ?? 0)}</span>,
        }))}
      />
      <p class="muted">
        {sentences(
          teams.length
            ? t("Between players, less time in all breaks a tie.")
            : t("Less time in all breaks a tie."),
          t("A round without a finish costs its time limit."),
        )}{" "}
        {children}
      </p>
    </section>
  );
}

// What a room shows once a race is over, and beside a solo game. One chunk.

import "./after.css";
import { t } from "../../../lib/messages";
import { type Model, seriesOnShow } from "../../../net/room_model";
import { Results } from "../../../parts/ranking/ranking";
import { SeriesCard } from "../../../parts/results/series_table";
import { TABLE_LENGTH } from "./outcome";

export { Outcome } from "./outcome";
export { QuickRace } from "./quick_race";
export { SoloPanel } from "./solo_panel";

export function Series({ model }: { model: Model }) {
  const series = seriesOnShow(model);
  if (!series) return null;
  const lastRound = (series.first_round ?? 1) + series.played - 1;
  return (
    <SeriesCard series={series} you={model.you} {...TABLE_LENGTH}>
      <a href={`/r/${model.room.code}/${lastRound}`} target="_blank" rel="noopener">
        {t("This table's own page")}
      </a>
    </SeriesCard>
  );
}

/** In a lobby. */
export function LastRound({ model: { room, you } }: { model: Model }) {
  const run = `${room.code}/${room.round - 1}`;
  return (
    <section id="last-round" class="card stack">
      <h2>{t("Last round")}</h2>
      <Results label={t("Last round")} results={room.last_results} you={you} run={run} {...TABLE_LENGTH} />
      <a href={`/r/${run}`} target="_blank" rel="noopener">
        {t("Watch the replay")}
      </a>
    </section>
  );
}

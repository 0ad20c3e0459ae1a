import type { LiveRacer } from "wire";
import { exactTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { standingText } from "../../parts/people/standing";
import { Ranking } from "../../parts/ranking/ranking";
import { REVIEW_LABELS } from "../../parts/ranking/review";
import { follower } from "./state";

/** The running round's leaders and your neighbours, over all heats. */
export function LiveRound() {
  const { live, round, you } = follower.status ?? {};
  if (!live || !round) return null;
  const rows = live.ranking.map((racer) => {
    const isPlaced = !round.knockout && (racer.time_ms !== null || (racer.progress && !racer.review_state));
    return { ...racer, place: isPlaced ? racer.place : null, score: scoreOf(racer) };
  });
  return (
    <section class="card stack">
      <div class="row spread">
        <h2 dir="auto">{round.name}</h2>
        <span class="muted">
          {t("{finished} of {racers} finished", { finished: live.finished, racers: live.racers })}
        </span>
      </div>
      <Ranking label={round.name} rows={rows} you={you?.entrant.player} most={rows.length} />
    </section>
  );
}

function scoreOf(racer: LiveRacer) {
  if (racer.review_state) return REVIEW_LABELS[racer.review_state];
  if (racer.time_ms !== null) return exactTime(racer.time_ms);
  return racer.status === "solving"
    ? t("{percent}%", { percent: Math.round(100 * racer.progress) })
    : standingText(racer);
}

import type { Profile } from "wire";
import { sentences, t } from "../../lib/messages";

export function Figures({ own }: { own: Profile }) {
  const { games, rating, rated_races: races, streak, longest_streak: longest, streaks } = own;
  if (!games && !races && !longest) return null;
  // A day counts with either chart. Each chart's own streak is news only to someone who plays both.
  const streakNote = sentences(
    longest > streak && t("Your longest is {longest}.", { longest }),
    streaks.daily > 0 &&
      streaks.variety > 0 &&
      t("Sto-stone {daily}, variety {variety}.", { daily: streaks.daily, variety: streaks.variety }),
  );
  return (
    <dl class="totals">
      {races > 0 && (
        <Tile
          label={t("Rating, from {races, plural, one {# race} other {# races}}", { races })}
          value={rating}
        />
      )}
      <Tile label={t("Games played")} value={games} />
      {longest > 0 && <Tile label={t("Daily streak")} value={streak} note={streakNote} />}
    </dl>
  );
}

function Tile({ label, value, note }: { label: string; value: number; note?: string }) {
  return (
    <div class="card">
      <dt class="muted">{label}</dt>
      <dd class="figure">{value}</dd>
      {note && <dd class="muted">{note}</dd>}
    </div>
  );
}

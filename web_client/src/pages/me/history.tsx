import type { Game } from "wire";
import { dateText } from "../../lib/dates";
import { exactTime } from "../../lib/format";
import { listed, t } from "../../lib/messages";
import { billingText } from "../../parts/chart/billing";
import { standingText } from "../../parts/people/standing";
import { LAPSE_DAYS, REVIEW_LABELS } from "../../parts/ranking/review";
import { Table } from "../../parts/table/table";

const KINDS: Record<string, string | undefined> = {
  daily: t("Daily"),
  variety: t("Variety daily"),
  collection: t("Collection"),
  endless: t("Endless"),
  ghost: t("Challenge"),
  own: t("Own chart"),
  link: t("Challenge"),
  unfinished: t("After a race"),
};

export function History({ games }: { games: Game[] }) {
  if (!games.length) return null;
  return (
    <section class="card stack">
      <h2>{t("History")}</h2>
      {games.some(({ played }) => played.review_state === "held") && (
        <p class="muted">
          {t(
            "A solve awaits review because of its speed or the way its marks came in. It counts if someone who runs this site accepts it within {days} days, or in a tournament, if a host does.",
            { days: LAPSE_DAYS },
          )}
        </p>
      )}
      <Table
        label={t("History")}
        rows={games}
        most={6}
        rowKey={({ played }) => `${played.code}/${played.round}`}
        columns={[
          {
            class: "muted",
            cell: ({ played }) =>
              new Date(played.at).toLocaleDateString(undefined, { day: "numeric", month: "short" }),
          },
          { class: "wide", cell: ({ played }) => <Played played={played} /> },
          {
            cell: ({ rating_change: change }) =>
              change !== null && <span class="tag time">{(change < 0 ? "−" : "+") + Math.abs(change)}</span>,
          },
          { class: "number", cell: ({ played }) => scoreOf(played) },
        ]}
      />
    </section>
  );
}

function Played({ played }: Pick<Game, "played">) {
  const { code, round, chart, title, review_state: review } = played;
  return (
    <div class="two-lines">
      <a href={`/r/${code}/${round}`}>{title ? <bdi>{title}</bdi> : occasion(played)}</a>
      <span class="muted">
        {listed([title && occasion(played), billingText({ ...chart, difficulty: null })], "unit")}
      </span>
      {review && <span class="tag">{REVIEW_LABELS[review]}</span>}
    </div>
  );
}

function occasion({ kind, key, place, racers, time_ms: time }: Game["played"]) {
  if (kind === "race")
    return time === null
      ? t("Race of {racers}", { racers })
      : t("Race, {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {racers}", {
          place,
          racers,
        });
  if (key && kind === "daily") return t("Daily of {day}", { day: dateText(key) });
  if (key && kind === "variety") return t("Variety daily of {day}", { day: dateText(key) });
  return KINDS[kind] ?? kind;
}

function scoreOf(played: Game["played"]) {
  if (played.time_ms !== null) return exactTime(played.time_ms);
  return played.status === "solved" ? t("Practice") : standingText(played);
}

import type { DayOfPlay, GenreStock, LiveRoom, ServerOverview, StorageHealth } from "wire";
import { listed, t } from "../../lib/messages";
import { genreOf } from "../../lib/site";
import { Loaded } from "../../parts/shell/problem";
import { Table } from "../../parts/table/table";
import { playersText } from "../../parts/tournament/words";
import { WorkList, WorkRow } from "../../parts/work_list/work_list";
import { Card, useConsole } from "./console";
import { dayName } from "./day_sheets";

const GAUGES = { againInMs: 5000 };

const PHASES = {
  lobby: t("in the lobby"),
  countdown: t("starting"),
  racing: t("racing"),
  finished: t("finished"),
};
const KINDS: Record<string, string | undefined> = {
  solo: t("Solo"),
  public: t("Public"),
  private: t("Private"),
  quick: t("Quick"),
  tournament: t("Tournament"),
};

export function Server() {
  return (
    <Loaded from={useConsole<ServerOverview>("/overview", GAUGES)}>
      {({ announcement_warnings: failures, days, storage, rooms, stock }) => (
        <>
          {failures.length > 0 && <Card title={t("Announcements")}>{failures.map(warning)}</Card>}
          <Card title={t("The last 30 days")}>
            <div class="plots">
              <Plot title={t("Players")} days={days} field="players" />
              <Plot title={t("Races")} days={days} field="races" />
              <Plot title={t("Solo games and dailies")} days={days} field="solo_games" />
            </div>
          </Card>
          <div class="columns">
            <div class="column">
              <Storage {...storage} />
              <Card title={t("Live rooms")}>
                <WorkList
                  label={t("Live rooms")}
                  items={rooms}
                  itemKey={({ code }) => code}
                  empty={t("Nobody is in a room.")}
                  scrolls
                >
                  {roomRow}
                </WorkList>
              </Card>
            </div>
            <Stock stock={stock} />
          </div>
        </>
      )}
    </Loaded>
  );
}

function warning(text: string) {
  return (
    <p key={text} class="error">
      {text}
    </p>
  );
}

function genreName(genre: string) {
  return genreOf(genre)?.name ?? genre;
}

function roomRow({ code, kind, phase, genre, players, spectators }: LiveRoom) {
  return (
    <WorkRow
      actions={
        kind !== "solo" && (
          <a href={`/r/${code}/watch`} target="_blank" rel="noopener">
            {t("Watch")}
          </a>
        )
      }
    >
      <p>
        <code>{code}</code>{" "}
        {listed([playersText(players), spectators > 0 && t("{spectators} watching", { spectators })], "unit")}
      </p>
      <p class="muted">{listed([KINDS[kind] ?? kind, genreName(genre), PHASES[phase]], "unit")}</p>
    </WorkRow>
  );
}

function Plot({
  title,
  days,
  field,
}: {
  title: string;
  days: DayOfPlay[];
  field: "players" | "races" | "solo_games";
}) {
  const counts = days.map((day) => day[field]);
  const most = Math.max(...counts);
  const label = t("{title} by day, the oldest first: {counts}", {
    title,
    counts: listed(counts.map(String), "unit"),
  });
  return (
    <figure>
      <figcaption>
        <strong>{title}</strong>
        <p class="muted">
          {t("Today: {today}. Most in a day: {most}.", { today: counts.at(-1) ?? 0, most })}
        </p>
      </figcaption>
      <svg viewBox={`0 0 ${4 * days.length} 40`} role="img" aria-label={label}>
        {days.map(({ date, [field]: count }, place) => {
          const height = Math.max(0.5, (40 * count) / (most || 1));
          return (
            <rect
              key={date}
              x={4 * place}
              y={40 - height}
              width={3.2}
              height={height}
              class={count ? undefined : "none"}
            >
              <title>{t("{day}: {count}", { day: dayName(date), count })}</title>
            </rect>
          );
        })}
      </svg>
      <p class="row spread muted">
        <span>{dayName(days[0].date)}</span>
        <span>{t("Today")}</span>
      </p>
    </figure>
  );
}

function Stock({ stock }: { stock: GenreStock[] }) {
  return (
    <Card title={t("Fresh charts in stock")}>
      <Table
        label={t("Fresh charts in stock")}
        class="stock"
        rows={stock[0].wanted ? stock : []}
        rowKey={({ genre }) => genre}
        empty={t("There is no stock: each chart is made when it is asked for.")}
        columns={[
          { class: "wide", cell: ({ genre }) => genreName(genre) },
          { class: "number muted", cell: ({ ready, wanted }) => t("{ready} of {wanted}", { ready, wanted }) },
          {
            cell: ({ genre, ready, wanted }) => (
              <progress value={ready} max={wanted} aria-label={genreName(genre)} />
            ),
          },
        ]}
      />
    </Card>
  );
}

function Storage({ warnings, primaries, replicas, processes, ...health }: StorageHealth) {
  const [used, most] = [health.used_bytes, health.most_bytes].map((bytes) =>
    Math.ceil((bytes ?? 0) / 2 ** 20),
  );
  return (
    <Card title={t("Storage")}>
      {warnings.length ? warnings.map(warning) : <p class="all-well">{t("All is well.")}</p>}
      <p class="muted">
        {most
          ? t("Redis uses {used, number} MiB of {most, number} MiB of memory.", { used, most })
          : t("Redis uses {used, number} MiB of memory.", { used })}
      </p>
      <p class="muted">
        {t("Primaries: {primaries}. Replicas: {replicas}. Server processes: {processes}.", {
          primaries,
          replicas,
          processes,
        })}
      </p>
      <p class="muted">
        {health.has_archive ? t("Finished rounds move out of Redis.") : t("Finished rounds stay in Redis.")}
      </p>
    </Card>
  );
}

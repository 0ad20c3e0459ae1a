// A season's table, the viewer's record against each other member, and the winners of earlier seasons.

import "./season.css";
import type { GroupTable, SeasonRow, SeasonTable } from "wire";
import { dateText, daysAfter } from "../../lib/dates";
import { listed, t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { leftOutText } from "../../parts/ranking/left_out";
import { Ranking } from "../../parts/ranking/ranking";
import { pointsText } from "../../parts/results/round_words";
import { Loaded } from "../../parts/shell/problem";
import { Table } from "../../parts/table/table";
import { useArrival } from "./arrival";
import { Part, Scoring, WinnersPart } from "./part";

export function Season({ group }: { group: GroupTable }) {
  const asked = new URLSearchParams(location.search).get("season");
  const season = useLoad<SeasonTable>(
    `/groups/${group.id}/season?${new URLSearchParams({ date: asked ?? "" })}`,
    { topic: `group:${group.id}` },
  );
  return <Loaded from={season}>{(table) => <Card group={group} season={table} />}</Loaded>;
}

function Card({ group, season }: { group: GroupTable; season: SeasonTable }) {
  const card = useArrival<HTMLElement>("#season");
  const { rows, earlier, left_out: leftOut } = season;
  const isOver = season.last_day < season.today;
  const rivals = rows.filter((row) => meetings(row) > 0).sort((a, b) => meetings(b) - meetings(a));
  const hasTable = rows.length > 1 || rows.some(({ points }) => points) || leftOutText(leftOut);
  if (!hasTable && !isOver && !earlier.length) return null;
  const winners = earlier.map((won) => ({
    ...won,
    when: monthsText(won.first_day),
    href: `/groups/${group.id}?season=${won.first_day}#season`,
    score: pointsText(won.points),
  }));
  return (
    <section ref={card} id="season" class="card stack">
      <Standings group={group} season={season} isOver={isOver} />
      {rivals.length > 0 && <HeadToHead rivals={rivals} />}
      <WinnersPart title={t("Past winners")} rows={winners} />
    </section>
  );
}

function Standings({ group, season, isOver }: { group: GroupTable; season: SeasonTable; isOver: boolean }) {
  const title = isOver
    ? t("The season of {months}", { months: monthsText(season.first_day) })
    : t("This season");
  const rows = season.rows.map((row) => ({
    ...row,
    place: row.points ? row.rank : null,
    score: pointsText(row.points),
    extra: row.points > 0 && <span class="muted detail">{sourcesText(row)}</span>,
  }));
  return (
    <>
      <div class="row spread">
        <h2>{title}</h2>
        {isOver ? (
          <Button href={`/groups/${group.id}#season`}>{t("Back to this season")}</Button>
        ) : (
          <span class="muted">{t("Ends on {day}", { day: dateText(season.last_day) })}</span>
        )}
      </div>
      <Ranking
        label={title}
        rows={rows}
        you={group.you}
        leftOut={season.left_out}
        empty={t("Nobody scored in this season.")}
      />
      <Scoring>
        {t(
          "A solve earns a point, and one more for each member you beat: at each daily, in your best live race of each day, and five times over at the week's chart.",
        )}{" "}
        {t("A race needs two or more members and a fresh chart, with no teams or head starts.")}
      </Scoring>
    </>
  );
}

function HeadToHead({ rivals }: { rivals: SeasonRow[] }) {
  const title = t("Head to head");
  return (
    <Part title={title}>
      <Table
        label={title}
        rows={rivals}
        most={6}
        rowKey={({ player }) => player}
        columns={[
          { head: t("You against"), class: "wide", namesRow: true, cell: (row) => <Rival row={row} /> },
          { head: t("Won"), class: "number", cell: ({ won }) => won },
          { head: t("Drawn"), class: "number muted", cell: ({ drawn }) => drawn },
          { head: t("Lost"), class: "number", cell: ({ lost }) => lost },
        ]}
      />
    </Part>
  );
}

function Rival({ row: { name, won, drawn, lost } }: { row: SeasonRow }) {
  return (
    <>
      <bdi>{name}</bdi>
      <span class="balance" aria-hidden="true">
        {[won, drawn, lost].map((count, index) => (
          <span key={index} style={{ flexGrow: count }} />
        ))}
      </span>
    </>
  );
}

function meetings({ won, drawn, lost }: SeasonRow) {
  return won + drawn + lost;
}

function sourcesText({ races, charts, dailies }: SeasonRow) {
  return listed(
    [
      races > 0 && t("{points} from races", { points: races }),
      charts > 0 && t("{points} from the week's chart", { points: charts }),
      dailies > 0 && t("{points} from dailies", { points: dailies }),
    ],
    "unit",
  );
}

/** "Jan – Mar 2040" */
function monthsText(firstDay: string) {
  const format = new Intl.DateTimeFormat(undefined, { timeZone: "UTC", month: "short", year: "numeric" });
  return format.formatRange(new Date(firstDay), new Date(daysAfter(firstDay, 70)));
}

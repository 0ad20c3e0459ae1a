// A tournament's players or teams by its rounds.

import "./standings_table.css";
import type { ComponentChildren } from "preact";
import type { Standing, TeamStanding, TournamentPage, TournamentRound } from "wire";
import { clockTime, exactTime, isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { Name } from "../../parts/people/name";
import { Place } from "../../parts/ranking/ranking";
import { type Column, Table } from "../../parts/table/table";
import { noteWriter, roundsInTable, timeWriter } from "../../parts/tournament/standings";
import { hasReplays } from "./notes";

export const ROWS_AT_FIRST = 40;
const WITHOUT_TIME = {
  solved: "",
  unfinished: t("unsolved"),
  absent: t("absent"),
  supplier: t("setter"),
  bye: t("bye"),
  pending: t("being checked"),
  held: t("held"),
  rejected: t("rejected"),
};
const POINTS: Column<{ points: number }> = {
  head: t("Points"),
  class: "total",
  cell: ({ points }) => points,
};

interface PlayerTableProps {
  page: TournamentPage;
  /** Those of its standings that are wanted. */
  rows: Standing[];
  you: string | undefined;
  empty: string;
  /** Unless `rows` are a choice of them, gets all the standings. */
  fetchRest?: () => unknown;
}

export function PlayerTable({ page, rows, you, empty, fetchRest }: PlayerTableProps) {
  const [rounds, noteOf] = [roundsInTable(page), noteWriter(page, you)];
  const isRanked = page.bracket.length > 0 || page.standings.some(({ points }) => points);
  const who = (row: Standing) => (
    <div class="who">
      <Place place={isRanked ? row.place : null} player={row.player} />
      <span>
        <Name name={row.name} subject={row.player !== you && subjectOf(row, rounds)} />
        <small>{noteOf(row)}</small>
      </span>
      {page.phase !== "finished" && movement(row)}
    </div>
  );
  return (
    <Table
      label={t("Standings")}
      class="standings"
      rows={rows}
      most={ROWS_AT_FIRST}
      total={fetchRest && page.ranked}
      fetchRest={fetchRest}
      neighbours={2}
      empty={empty}
      rowKey={({ player }) => player}
      rowClass={({ place }) => isRanked && place === 1 && "winner"}
      isOwn={({ player }) => player === you}
      columns={[
        { head: t("Player"), namesRow: true, cell: who },
        POINTS,
        { head: page.window ? t("Last solve") : t("Time"), cell: timeWriter(page.standings) },
        ...rounds.map((round) =>
          roundColumn(round, !page.window, (row: Standing) => result(row, round, hasReplays(page))),
        ),
      ]}
    />
  );
}

export function TeamTable({ page, own }: { page: TournamentPage; own: number | null | undefined }) {
  const who = ({ team, name, place }: TeamStanding) => (
    <div class="who">
      <span class="place">{place}</span>
      <span>
        <Name name={name} />
        <small>{team === own && t("your team")}</small>
      </span>
    </div>
  );
  return (
    <Table
      label={t("Teams")}
      class="standings"
      rows={page.team_standings}
      rowKey={({ team }) => team}
      rowClass={({ place, points }) => place === 1 && points > 0 && "winner"}
      isOwn={({ team }) => team === own}
      columns={[
        { head: t("Team"), namesRow: true, cell: who },
        POINTS,
        ...roundsInTable(page)
          .filter(({ weight }) => weight)
          .map((round) =>
            roundColumn(round, true, (row: TeamStanding) => String(row.by_round[round.number - 1] ?? "–")),
          ),
      ]}
    />
  );
}

function roundColumn<Row>(
  { name, weight, knockout }: TournamentRound,
  weightsMultiply: boolean,
  cell: (row: Row) => ComponentChildren,
): Column<Row> {
  return {
    class: "round",
    head: (
      <>
        <Name name={name} />
        {weightsMultiply && weight > 1 && !knockout && <small>{t("×{weight}", { weight })}</small>}
      </>
    ),
    cell(row) {
      const inside = cell(row);
      return inside && <span data-round={name}>{inside}</span>;
    },
  };
}

function result(
  { player, cells }: Standing,
  { number, weight, knockout }: TournamentRound,
  withReplays: boolean,
) {
  const cell = cells[number - 1];
  if (!cell) return null;
  const { status, points, time_ms: time = null, place, room } = cell;
  const words = time === null ? WITHOUT_TIME[status] : clockTime(time);
  return (
    <>
      {time !== null && weight > 0 && !knockout && <b class={place === 1 ? "won" : undefined}>{points} </b>}
      <small title={time === null ? undefined : exactTime(time)}>
        {withReplays && room ? <a href={`/r/${room}/1?racer=${player}`}>{words}</a> : words}
        {cell.self_accepted && <> {t("(self-accepted)")}</>}
      </small>
    </>
  );
}

function subjectOf({ player, cells }: Standing, rounds: TournamentRound[]) {
  const results = rounds.flatMap(({ number, name }) => {
    const { room, time_ms: time = null } = cells[number - 1] ?? {};
    return room && time !== null
      ? { label: t("Their result: {name}", { name: isolated(name) }), run: `${room}/1` }
      : [];
  });
  return { player, results };
}

function movement({ place, previous_place: before }: Standing) {
  if (!before || before === place) return null;
  const [isUp, places] = [before > place, Math.abs(before - place)];
  return (
    <small
      data-moved={isUp ? "up" : "down"}
      role="img"
      aria-label={isUp ? t("up {places}", { places }) : t("down {places}", { places })}
    >
      {(isUp ? "▲" : "▼") + places}
    </small>
  );
}

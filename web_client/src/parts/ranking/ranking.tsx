import "./ranking.css";
import type { ComponentChildren } from "preact";
import type { LeftOut, Result, Row } from "wire";
import { exactTime } from "../../lib/format";
import { listed, t } from "../../lib/messages";
import { tintOf } from "../people/looks";
import { Name } from "../people/name";
import { Table } from "../table/table";
import { leftOutText } from "./left_out";
import { unfinishedText } from "./unfinished";

export interface Ranked {
  place: number | null;
  player: string;
  name: string;
  score: string;
  bot?: boolean;
  removed?: boolean;
  extra?: ComponentChildren;
  /** `CODE/ROUND`, if the row is one solve. */
  run?: string | false;
}

export interface RankingProps {
  label: string;
  id?: string;
  you: string | null | undefined;
  /** The rest wait behind a button. The viewer's row always shows. */
  most?: number;
  /** If the rows are only the top of a longer table. */
  total?: number;
  /** For a screen that nobody can touch: pages of `most` rows take turns. */
  turnsPages?: boolean;
  empty?: ComponentChildren;
  /** What an operator took out of the table. */
  leftOut?: LeftOut;
}

/** People in order, each with a score. */
export function Ranking({
  rows,
  you,
  most = 10,
  empty,
  leftOut,
  ...rest
}: RankingProps & { rows: Ranked[] }) {
  const changes = leftOut && leftOutText(leftOut);
  return (
    <>
      <Table
        {...rest}
        class="ranking"
        rows={rows}
        most={most}
        empty={!changes && empty}
        rowKey={({ player }) => player}
        rowClass={({ place }) => place === 1 && "winner"}
        isOwn={({ player }) => player === you}
        columns={[
          { cell: ({ place, player }) => <Place place={place} player={player} /> },
          { class: "wide", cell: (row) => <Entrant row={row} isYou={row.player === you} /> },
          { class: "number time", cell: ({ score }) => score },
        ]}
      />
      {changes && <p class="muted">{changes}</p>}
    </>
  );
}

export function Place({ place, player }: Pick<Ranked, "place" | "player">) {
  return (
    <span class="place" style={tintOf(player)}>
      {place ?? "–"}
    </span>
  );
}

function Entrant({
  row: { player, name, bot, removed, extra, run },
  isYou,
}: {
  row: Ranked;
  isYou: boolean;
}) {
  const results = run ? [{ label: t("This result"), run }] : [];
  return (
    <span class="entrant">
      <span class="name">
        <Name name={name} subject={!isYou && { player, results }} />
      </span>
      {isYou && <span class="tag">{t("you")}</span>}
      {bot && !extra && <span class="tag">{t("computer")}</span>}
      {removed && <span class="tag">{t("removed")}</span>}
      {extra}
    </span>
  );
}

/** A race's results. `run` is `CODE/ROUND`, once the round is over. */
export function Results({
  results,
  run,
  disqualified,
  ...rest
}: RankingProps & { results: Result[]; run: string | false; disqualified?: string[] }) {
  const rows = results.map((result) => {
    const { team, head_start_s: seconds, time_ms: time } = result;
    const facts = listed(
      [!!team && t("Team {team}", { team }), !!seconds && t("{seconds} s head start", { seconds })],
      "unit",
    );
    const row = { ...result, extra: facts && <span class="muted detail">{facts}</span> };
    const score = time === null ? unfinishedText(result) : exactTime(time);
    if (disqualified?.includes(result.player))
      return { ...row, place: null, score, extra: <span class="tag">{t("disqualified")}</span> };
    return time === null ? { ...row, place: null, score } : { ...row, score, run };
  });
  return <Ranking {...rest} rows={rows} />;
}

/** A chart's times. */
export function Times({ rows, withReplays, ...rest }: RankingProps & { rows: Row[]; withReplays: boolean }) {
  const ranked = rows.map(({ rank, player, name, time_ms: time, code }) => ({
    place: rank,
    player,
    name,
    score: exactTime(time),
    run: code !== null && `${code}/1`,
    extra: withReplays && code && (
      <a href={`/r/${code}/1`} aria-label={t("Replay of {name}", { name })}>
        {t("Replay")}
      </a>
    ),
  }));
  return <Ranking {...rest} rows={ranked} />;
}

/** The top of a table, and the viewer's row if it comes further down. */
export function withOwnRow<AnyRow extends { player: string }>(top: AnyRow[], you: AnyRow | null) {
  return you && !top.some((row) => row.player === you.player) ? [...top, you] : top;
}

import "./list.css";
import type { ComponentChildren } from "preact";
import type { TournamentSummary } from "wire";
import { listed, t } from "../../lib/messages";
import { Table } from "../table/table";
import { phaseText, playersText } from "./words";

type Listed = TournamentSummary & { is_host?: boolean };

interface Props {
  title: string;
  tournaments: Listed[];
  children?: ComponentChildren;
}

/** A card, unless it would be empty. */
export function TournamentList({ title, tournaments, children }: Props) {
  if (!tournaments.length && !children) return null;
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {tournaments.length > 0 && <TournamentTable title={title} tournaments={tournaments} />}
      {children}
    </section>
  );
}

export function TournamentTable({ title, tournaments }: Omit<Props, "children">) {
  return (
    <Table
      label={title}
      class="tournament-list"
      rows={tournaments}
      most={8}
      rowKey={({ code }) => code}
      columns={[
        {
          class: "wide",
          cell: (each) => (
            <>
              <a href={`/t/${each.code}`}>
                <bdi>{each.title}</bdi>
              </a>
              <p class="muted">{factsOf(each)}</p>
            </>
          ),
        },
        { cell: (each) => each.is_host && <a href={`/t/${each.code}/manage`}>{t("Manage")}</a> },
      ]}
    />
  );
}

function factsOf(tournament: Listed) {
  const { is_host: isHost, undecided, players } = tournament;
  const waiting =
    isHost &&
    undecided > 0 &&
    t("{undecided, plural, one {# solve} other {# solves}} to review", { undecided });
  return listed([phaseText(tournament, Date.now()), playersText(players), waiting], "unit");
}

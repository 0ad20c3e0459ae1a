import { Fragment } from "preact";
import type { Friends as FriendList, LinkList, Profile, SentGhosts } from "wire";
import { exactTime, isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { catalogue } from "../../net/catalogue";
import { useLoad } from "../../net/load";
import { billingText, creditText } from "../../parts/chart/billing";
import { Name } from "../../parts/people/name";
import { leftOutText } from "../../parts/ranking/left_out";
import { Challengers } from "../../parts/results/challengers";
import { Table } from "../../parts/table/table";
import { Card } from "./card";

const MOST = 5;

export function Friends() {
  const list = useLoad<FriendList>("/me/friends");
  return (
    <Card title={t("Against friends")} from={list}>
      {({ friends, left_out: leftOut }) =>
        (friends.length > 0 || leftOutText(leftOut)) && (
          <>
            <Table
              label={t("Against friends")}
              rows={friends}
              most={MOST}
              rowKey={({ player }) => player}
              columns={[
                {
                  head: t("Against"),
                  class: "wide",
                  namesRow: true,
                  cell: ({ player, name }) => <Name name={name} subject={{ player }} />,
                },
                {
                  head: t("Won"),
                  class: "number",
                  cell: ({ won, lost }) => (won > lost ? <b class="ahead">{won}</b> : won),
                },
                { head: t("Lost"), class: "number", cell: ({ lost }) => lost },
                { head: t("Drawn"), class: "number", cell: ({ drawn }) => drawn },
              ]}
            />
            <p class="muted">{leftOutText(leftOut) || null}</p>
          </>
        )
      }
    </Card>
  );
}

export function Records({ own: { records } }: { own: Profile }) {
  if (!Object.keys(records).length) return null;
  const timeOn = (id: string) => records[`collection:${id}`];
  return (
    <Card title={t("Records")} link={<a href="/solo">{t("More puzzles")}</a>} from={catalogue()}>
      {({ charts }) => {
        const rows = charts.filter(({ id }) => timeOn(id) !== undefined);
        return (
          rows.length > 0 && (
            <Table
              label={t("Records")}
              rows={rows}
              most={MOST}
              rowKey={({ id }) => id}
              columns={[
                { class: "wide", cell: ({ title }) => <Name name={title ?? ""} /> },
                { class: "number", cell: ({ id }) => exactTime(timeOn(id)) },
              ]}
            />
          )
        );
      }}
    </Card>
  );
}

export function Ghosts() {
  const sent = useLoad<SentGhosts>("/ghosts");
  return (
    <Card title={t("Ghosts you sent")} from={sent}>
      {({ ghosts }) =>
        ghosts.length > 0 && (
          <div class="stack ghosts">
            {ghosts.map((ghost) => (
              <Fragment key={ghost.id}>
                <h3>
                  <a href={`/ghost/${ghost.id}`}>
                    {t("{chart} in {time}", {
                      chart: isolated(ghost.title ?? billingText(ghost.chart)),
                      time: exactTime(ghost.time_ms),
                    })}
                  </a>
                </h3>
                <Challengers ghost={ghost} />
              </Fragment>
            ))}
          </div>
        )
      }
    </Card>
  );
}

export function Links() {
  const made = useLoad<LinkList>("/links");
  return (
    <Card title={t("Links you made")} from={made}>
      {({ links }) =>
        links.length > 0 && (
          <Table
            label={t("Links you made")}
            rows={links}
            most={MOST}
            rowKey={({ id }) => id}
            columns={[
              {
                class: "wide",
                cell: ({ id, chart }) => (
                  <a href={`/chart/${id}`}>{chart.title ? creditText(chart) : billingText(chart)}</a>
                ),
              },
              {
                class: "number muted",
                cell: ({ solvers }) => t("{solvers, plural, one {# solver} other {# solvers}}", { solvers }),
              },
            ]}
          />
        )
      }
    </Card>
  );
}

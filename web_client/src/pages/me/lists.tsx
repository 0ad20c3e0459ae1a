import type { ChallengeList, Friends as FriendList, Profile } from "wire";
import { exactTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { catalogue } from "../../net/catalogue";
import { useLoad } from "../../net/load";
import { billingText, creditText } from "../../parts/chart/billing";
import { Name } from "../../parts/people/name";
import { leftOutText } from "../../parts/ranking/left_out";
import { receptionText } from "../../parts/results/reception";
import { Table } from "../../parts/table/table";
import { Card } from "./card";
import { PlayAgain } from "./play_again";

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
                { cell: (friend) => <PlayAgain friend={friend} /> },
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

export function Challenges() {
  const made = useLoad<ChallengeList>("/challenges");
  return (
    <Card title={t("Your challenges")} from={made}>
      {({ challenges }) =>
        challenges.length > 0 && (
          <Table
            label={t("Your challenges")}
            rows={challenges}
            most={MOST}
            rowKey={({ id }) => id}
            columns={[
              {
                class: "wide",
                cell: (listing) => (
                  <div class="two-lines">
                    <a href={`/challenge/${listing.id}`}>
                      {listing.chart.title ? creditText(listing.chart) : billingText(listing.chart)}
                    </a>
                    <span class="muted">{receptionText(listing)}</span>
                  </div>
                ),
              },
              { class: "number", cell: ({ time_ms: time }) => time !== null && exactTime(time) },
            ]}
          />
        )
      }
    </Card>
  );
}

import type { SetList } from "wire";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { NewSet } from "../../parts/sets/new_set";
import { chartsText } from "../../parts/sets/words";
import { Table } from "../../parts/table/table";
import { Card } from "./card";

const MOST = 5;

/** It shows with no set too, since the first is made here. */
export function Sets() {
  return (
    <Card title={t("Your sets")} from={useLoad<SetList>("/sets")}>
      {({ sets }) => (
        <>
          {sets.length ? (
            <Table
              label={t("Your sets")}
              rows={sets}
              most={MOST}
              rowKey={({ id }) => id}
              columns={[
                { class: "wide", cell: ({ id, title }) => <a href={`/set/${id}`}>{isolated(title)}</a> },
                { class: "number", cell: ({ challenges }) => chartsText(challenges.length) },
              ]}
            />
          ) : (
            <p class="muted">{t("A set gathers your own charts, to send, print or race as a contest.")}</p>
          )}
          <NewSet onMade={({ id }) => location.assign(`/set/${id}`)} />
        </>
      )}
    </Card>
  );
}

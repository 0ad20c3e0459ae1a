import { useState } from "preact/hooks";
import type { SetList } from "wire";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { NewSet } from "../../parts/sets/new_set";
import { chartsText } from "../../parts/sets/words";
import { Table } from "../../parts/table/table";
import { Card } from "./card";

const MOST = 5;

/** Someone with no set gets only a small button, which opens the card. */
export function Sets() {
  const [own, [isWanted, setWanted]] = [useLoad<SetList>("/sets"), useState(false)];
  if (own.value?.sets.length === 0 && !isWanted)
    return (
      <Button look="link" onClick={() => setWanted(true)}>
        {t("Make a set of your own charts")}
      </Button>
    );
  return (
    <Card title={t("Your sets")} from={own}>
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
          <NewSet takesFocus={isWanted} onMade={({ id }) => location.assign(`/set/${id}`)} />
        </>
      )}
    </Card>
  );
}

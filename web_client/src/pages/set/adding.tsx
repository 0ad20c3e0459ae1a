import { signal } from "@preact/signals";
import type { SetInfo } from "wire";
import { t } from "../../lib/messages";
import { billingText, creditText } from "../../parts/chart/billing";
import { useDropZone } from "../../parts/chart/drop_zone";
import { ChartBatch } from "../../parts/chart_batch/batch";
import { BatchFold } from "../../parts/chart_batch/batch_fold";
import { Button } from "../../parts/controls/button";
import { Loaded } from "../../parts/shell/problem";
import { WorkList, WorkRow } from "../../parts/work_list/work_list";
import { change, info, own } from "./state";

const batch = new ChartBatch(signal(""), async (chart) => {
  const before = new Set(info.value?.charts.map(({ id }) => id));
  const added = (await change("/add", { chart })).charts.filter(({ id }) => !before.has(id)).length;
  return { added, skipped: added ? [] : [t("The set has that already.")] };
});
const isListOpen = signal(false);

export function Adding({ set }: { set: SetInfo }) {
  const most = set.most_charts ?? Infinity;
  return (
    <section {...useDropZone(batch.takeFiles)} class="card stack">
      <div class="row spread">
        <h2>{t("Add charts")}</h2>
        <a href="/editor">{t("Draw one in the editor")}</a>
      </div>
      <p class="notice">{set.charts.length >= most && t("The set is full, with {most} charts.", { most })}</p>
      <details
        onToggle={(event) => {
          isListOpen.value = event.currentTarget.open;
        }}
      >
        <summary>{t("From your challenges")}</summary>
        {isListOpen.value && <OwnCharts set={set} />}
      </details>
      <BatchFold batch={batch} title={t("Paste or drop several")} action={t("Add them")}>
        <p class="muted">{t("Each becomes a challenge of yours, with a link and a table of its own.")}</p>
      </BatchFold>
    </section>
  );
}

function OwnCharts({ set }: { set: SetInfo }) {
  const made = own.value;
  if (!made) return null;
  const inSet = new Set(set.charts.map(({ id }) => id));
  return (
    <Loaded from={made}>
      {({ challenges }) => (
        <WorkList
          label={t("Your challenges")}
          items={challenges.filter(({ id, time_ms: run }) => run === null && !inSet.has(id))}
          itemKey={({ id }) => id}
          empty={t("You have no other challenge to add. One that holds a run of yours cannot be in a set.")}
          scrolls
        >
          {({ id, chart }) => (
            <WorkRow
              actions={
                <Button
                  guarded
                  aria-label={t("Add {name}", { name: creditText(chart) || billingText(chart) })}
                  onClick={() => change("/add", { challenges: [id] })}
                >
                  {t("Add")}
                </Button>
              }
            >
              <p class="credit">{creditText(chart)}</p>
              <p class="muted">{billingText(chart)}</p>
            </WorkRow>
          )}
        </WorkList>
      )}
    </Loaded>
  );
}

import type { ChartHeat } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { HeatFindings } from "../../parts/replay/heat_findings";

/** It is added up only when asked for, since that takes every replay. */
export function Stalls({ id, revision }: { id: string; revision: number }) {
  const { value, refusal, refresh } = useLoad<ChartHeat>(`/challenges/${id}/heat?revision=${revision}`);
  return (
    <div id="heat" class="stack">
      <div class="row spread">
        <h3>{t("Where they stalled")}</h3>
        <Button look="link" onClick={refresh}>
          {t("Add up again")}
        </Button>
      </div>
      <p class="muted" role="status">
        {refusal?.message ??
          (value
            ? t("From {boards, plural, one {# solver's first attempt} other {# solvers' first attempts}}.", {
                boards: value.heat.boards,
              })
            : t("Adding up the stalls…"))}
      </p>
      {value && <HeatFindings key={value} drawing={value.drawing} heat={value.heat} />}
    </div>
  );
}

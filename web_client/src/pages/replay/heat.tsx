import { useLayoutEffect, useRef } from "preact/hooks";
import type { Drawing, HeatMap } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { HeatFindings } from "../../parts/replay/heat_findings";
import type { Here } from "./source";

/** Where the whole room stalled. */
export function HeatCard({ here, drawing }: { here: Here; drawing: Drawing }) {
  const { value, refusal, refresh } = useLoad<HeatMap>(`/rooms/${here.code}/${here.round}/heat`);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (location.hash === "#heat") card.current?.scrollIntoView();
  }, [value]);
  return (
    <section ref={card} id="heat" class="card stack" aria-labelledby="heat-title">
      <h2 id="heat-title">{t("Where the room stalled")}</h2>
      {value ? (
        <HeatFindings drawing={drawing} heat={value.heat} />
      ) : (
        <p class="muted" role="status">
          {refusal ? `${refusal.message} ` : t("Adding up the stalls…")}
          {refusal && (
            <Button look="link" onClick={refresh}>
              {t("Try again")}
            </Button>
          )}
        </p>
      )}
    </section>
  );
}

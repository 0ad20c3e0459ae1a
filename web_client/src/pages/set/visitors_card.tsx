import type { SetInfo } from "wire";
import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { PrintButton } from "../../parts/print/print";
import { nextIn } from "../../parts/sets/followed";
import { share } from "../../parts/sharing/share";
import { Report } from "./report";

export function VisitorsCard({ set }: { set: SetInfo }) {
  const { charts, url } = set;
  const [count, solved] = [charts.length, charts.filter(({ progress }) => progress === "solved").length];
  const next = nextIn(set);
  return (
    <section class="card stack" aria-label={t("Your progress")}>
      {count > 0 && (
        <>
          <h2>
            {solved === count
              ? t("You have solved the whole set")
              : t("{solved} of {count} solved", { solved, count })}
          </h2>
          <div class="set-progress" aria-hidden="true">
            {charts.map(({ id, progress }) => (
              <span key={id} data-progress={progress} />
            ))}
          </div>
        </>
      )}
      {next && (
        <Button look="primary" large href={`/challenge/${next.id}`}>
          {charts.some(({ progress }) => progress !== "new")
            ? t("Go on with chart {place}", { place: next.place })
            : t("Begin with chart {place}", { place: next.place })}
        </Button>
      )}
      {charts.some((chart) => chart.is_closed) && (
        <p class="muted">{t("A chart that is closed for now will open again here.")}</p>
      )}
      <div class="row">
        <Button onClick={() => share(url)}>{t("Copy link")}</Button>
        {charts.some((chart) => !chart.is_closed) && <PrintButton of={{ set: set.id }} />}
        <Report />
      </div>
    </section>
  );
}

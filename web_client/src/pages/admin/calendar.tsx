import { signal } from "@preact/signals";
import type { PinnedBatch, PlannedDay, PlannedDays } from "wire";
import { classes } from "../../lib/classes";
import { daysAfter } from "../../lib/dates";
import { listed, t } from "../../lib/messages";
import { api } from "../../net/api";
import { billingText, creditText } from "../../parts/chart/billing";
import { useDropZone } from "../../parts/chart/drop_zone";
import { ChartBatch } from "../../parts/chart_batch/batch";
import { BatchFold } from "../../parts/chart_batch/batch_fold";
import { Button } from "../../parts/controls/button";
import { Check, TextField } from "../../parts/controls/form";
import { Loaded } from "../../parts/shell/problem";
import { Action, Card, type Question, refreshShown, useConsole } from "./console";
import { CreditsButton, dayName, dayPath, PreviewButton, ResultsButton } from "./day_sheets";

const UNPINNING: Question = [t("Unpin this chart?"), t("It is not kept, and the day gets a generated one.")];

// These outlive a look at another section.
const firstShown = signal("");
const terms = signal({ first: "", author: "", even_if_seen: false });
const batch = new ChartBatch(signal(""), async ({ text, accept_variant }) => {
  const body = { ...terms.value, first: terms.value.first || null, text, accept_variant };
  const { charts, skipped } = await api<PinnedBatch>("/admin/calendar", body);
  await refreshShown();
  return { added: charts.filter((chart) => chart.is_new).length, skipped };
});

export function Calendar() {
  const planned = useConsole<PlannedDays>(`/calendar?first=${firstShown.value}`);
  return (
    <>
      <Pinning />
      <Card title={t("Both dailies")}>
        <Loaded from={planned}>{(days) => <Days {...days} />}</Loaded>
      </Card>
    </>
  );
}

function Pinning() {
  const { first, author, even_if_seen: evenIfSeen } = terms.value;
  const change = (changes: Partial<typeof terms.value>) => {
    terms.value = { ...terms.value, ...changes };
  };
  return (
    <div {...useDropZone(batch.takeFiles)} class="card">
      <BatchFold batch={batch} title={t("Pin charts")} action={t("Pin them")}>
        <p class="muted">
          {t(
            "Each chart goes to the next free day: Sto-stone to the daily, and any other genre to the variety daily. They become practice for you.",
          )}
        </p>
        <div class="row">
          <TextField
            label={t("First day, if not tomorrow")}
            class="grow"
            type="date"
            value={first}
            onChange={(first) => change({ first })}
          />
          <TextField
            label={t("Author, if a chart names none")}
            class="grow"
            maxLength={80}
            value={author}
            onChange={(author) => change({ author })}
          />
        </div>
        <Check
          label={t("Allow charts that players have had")}
          checked={evenIfSeen}
          onChange={(isOn) => change({ even_if_seen: isOn })}
        />
      </BatchFold>
    </div>
  );
}

function Days({ today, time_zone: zone, days }: PlannedDays) {
  const dates = [...new Set(days.map(({ date }) => date))];
  const turn = (weeks: number) => {
    firstShown.value = daysAfter(dates[0], 7 * weeks);
  };
  return (
    <>
      <p class="muted">
        {t("Days turn at midnight in {zone}. A day can be changed until someone starts it.", { zone })}
      </p>
      <div class="row">
        <Button onClick={() => turn(-1)}>{t("← Earlier")}</Button>
        <Button onClick={() => turn(1)}>{t("Later →")}</Button>
      </div>
      <ol class="planned-days">
        {dates.map((date) => (
          <li key={date}>
            <h3>
              {dayName(date)} {date === today && <span class="tag">{t("Today")}</span>}
            </h3>
            {days.map((day) => day.date === date && <Day key={day.track} day={day} isPast={date < today} />)}
          </li>
        ))}
      </ol>
    </>
  );
}

function Day({ day, isPast }: { day: PlannedDay; isPast: boolean }) {
  const { billing, solvers, has_chart: hasChart, is_pinned: isPinned, can_change: canChange } = day;
  const track = day.track === "daily" ? t("The daily") : t("The variety daily");
  const absent = isPast ? t("No chart") : t("To be generated");
  const source = isPinned ? t("Pinned") : hasChart ? t("Generated") : absent;
  const played =
    hasChart && !canChange && t("{solvers, plural, one {# solver} other {# solvers}}", { solvers });
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
    <div class={classes("planned-day", isPinned && "pinned")} role="group" aria-label={track}>
      <p class="credit">{creditText(billing)}</p>
      <p>{hasChart || !isPast ? billingText(billing) : track}</p>
      <p class="muted">{listed([source, played], "unit")}</p>
      <div class="row">
        {hasChart && <PreviewButton day={day} couldBeTimed={!isPast} />}
        {isPinned && canChange && (
          <>
            <CreditsButton day={day} />
            <Action label={t("Unpin")} path={`${dayPath(day)}/unpin`} ask={UNPINNING} done={t("Unpinned.")} />
          </>
        )}
        {solvers > 0 && <ResultsButton day={day} />}
      </div>
    </div>
  );
}

// What opens from a day of the calendar: its chart, its credits and its results.

import { useState } from "preact/hooks";
import type { ChartPreview, DayResults, PlannedDay } from "wire";
import { dayText } from "../../lib/dates";
import { sentences, t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { api } from "../../net/api";
import { Board } from "../../parts/board/board";
import { CreditFields, creditsOf } from "../../parts/chart/credit_fields";
import { Button } from "../../parts/controls/button";
import { Form } from "../../parts/controls/form";
import { confirmed, openDialog } from "../../parts/dialog/dialog";
import { leftOutText } from "../../parts/ranking/left_out";
import { Loaded } from "../../parts/shell/problem";
import { WorkList, WorkRow } from "../../parts/work_list/work_list";
import { refreshShown, Sheet, useConsole, WorkButton } from "./console";
import { PlayerButton } from "./sanctions";
import { beforeRejecting, REPLAYS_COST, Reject, ReplayLink, solvedIn } from "./solves";

interface SheetProps {
  day: PlannedDay;
  close: () => void;
}

export function dayPath({ track, date }: PlannedDay) {
  return `/calendar/${track}/${date}`;
}

export function dayName(date: string) {
  return dayText(date, { weekday: "short", day: "numeric", month: "short" });
}

export function PreviewButton({ day, couldBeTimed }: { day: PlannedDay; couldBeTimed: boolean }) {
  async function preview() {
    const warning = t("If you play it later from this browser, it is practice and earns no time or streak.");
    if (couldBeTimed && !(await confirmed(t("See this chart?"), warning, t("Show it")))) return;
    const { drawing } = await api<ChartPreview>(`/admin${dayPath(day)}/preview`, {});
    openDialog((close) => (
      <Sheet title={dayName(day.date)} onClose={close}>
        <Board drawing={drawing} />
      </Sheet>
    ));
  }
  return <WorkButton label={t("Preview")} work={preview} />;
}

export function CreditsButton({ day }: { day: PlannedDay }) {
  return (
    <Button onClick={() => openDialog((close) => <Credits day={day} close={close} />)}>{t("Credits")}</Button>
  );
}

function Credits({ day, close }: SheetProps) {
  const [credits, setCredits] = useState(creditsOf(day.billing));

  async function save() {
    await api(`/admin${dayPath(day)}/credits`, credits);
    close();
    toast(t("Saved."));
    await refreshShown();
  }

  return (
    <Sheet title={dayName(day.date)} onClose={close}>
      <Form class="stack" onSubmit={save}>
        <CreditFields value={credits} onChange={setCredits} />
        <Button type="submit" look="primary">
          {t("Save")}
        </Button>
      </Form>
    </Sheet>
  );
}

export function ResultsButton({ day }: { day: PlannedDay }) {
  return (
    <Button onClick={() => openDialog((close) => <Results day={day} close={close} />)}>{t("Results")}</Button>
  );
}

function Results({ day, close }: SheetProps) {
  const results = useConsole<DayResults>(`${dayPath(day)}/results`, {
    topic: `times:${day.track}:${day.date}`,
  });
  return (
    <Sheet title={dayName(day.date)} onClose={close}>
      <Loaded from={results}>
        {({ solvers, rows, left_out: leftOut }) => (
          <>
            <p class="muted">
              {sentences(
                solvers > rows.length &&
                  t("These are the fastest {shown} of {solvers}.", { shown: rows.length, solvers }),
                rows.length > 0 && REPLAYS_COST,
              )}
            </p>
            <WorkList
              label={t("Results")}
              items={rows}
              itemKey={({ player }) => player}
              empty={t("Nobody has a time.")}
            >
              {resultRow}
            </WorkList>
            <p class="muted">{leftOutText(leftOut)}</p>
          </>
        )}
      </Loaded>
    </Sheet>
  );
}

function resultRow({ rank, player, name, time_ms: time, code }: DayResults["rows"][number]) {
  const solve = code && { code, round: 1, player };
  return (
    <WorkRow
      actions={
        <>
          {solve && <ReplayLink solve={solve} />}
          {solve && <Reject solve={solve} ask={beforeRejecting(name)} />}
          <PlayerButton player={player} />
        </>
      }
    >
      <span class="tag">{rank}</span> {solvedIn(name, time)}
    </WorkRow>
  );
}

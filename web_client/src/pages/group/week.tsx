// The week's chart: the group's own challenge, which each member races once.

import { useState } from "preact/hooks";
import type { GroupTable, GroupWeek } from "wire";
import { datedText } from "../../lib/dates";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { enterRoom } from "../../net/navigate";
import { billingText } from "../../parts/chart/billing";
import { offeredChoice } from "../../parts/chart/fresh";
import { FreshChooser } from "../../parts/chart/fresh_chooser";
import { Button } from "../../parts/controls/button";
import { Form } from "../../parts/controls/form";
import { Dialog } from "../../parts/dialog/dialog";
import { Times } from "../../parts/ranking/ranking";
import { reviewText } from "../../parts/ranking/review";
import { Terms } from "../../parts/results/attempt";
import { Loaded } from "../../parts/shell/problem";

const ACTIONS = {
  waiting: t("Start your run"),
  running: t("Resume your run"),
  over: t("Practise"),
  practising: t("Resume practice"),
};

export function WeekChart({ group }: { group: GroupTable }) {
  const path = `/groups/${group.id}/week`;
  const week = useLoad<GroupWeek>(path, { topic: [`group:${group.id}`, "me"] });
  const [isChoosing, setChoosing] = useState(false);
  async function choose(chart: object) {
    week.set(await api(path, { chart }));
    setChoosing(false);
  }
  return (
    <section id="week-chart" class="card stack">
      <h2>{t("The week's chart")}</h2>
      <Loaded from={week}>
        {(shown) => (
          <>
            <Turn week={shown} you={group.you} start={() => enterRoom(`${path}/start`, {})} />
            <Times
              label={t("The week's chart")}
              rows={shown.times}
              you={group.you}
              withReplays={isOver(shown)}
              leftOut={shown.left_out}
              empty={t("No member has a time yet.")}
            />
            <Upcoming week={shown} />
            {(shown.last_week || group.owner === group.you) && (
              <div class="row">
                {shown.last_week && <a href={`/challenge/${shown.last_week}`}>{t("Last week's chart")}</a>}
                {group.owner === group.you && (
                  <Button look="link" onClick={() => setChoosing(true)}>
                    {t("Choose the kind of chart")}
                  </Button>
                )}
              </div>
            )}
            {isChoosing && <Chooser week={shown} onChoose={choose} onClose={() => setChoosing(false)} />}
          </>
        )}
      </Loaded>
    </section>
  );
}

function Turn({ week, you, start }: { week: GroupWeek; you: string | null; start: () => unknown }) {
  return (
    <>
      <div class="row spread">
        <strong>{billingText(week.chart)}</strong>
        <Button look={!isOver(week) && "primary"} guarded aria-describedby="terms" onClick={start}>
          {ACTIONS[week.turn]}
        </Button>
      </div>
      <Terms genre={week.chart.genre}>{termsText(week, you)}</Terms>
    </>
  );
}

function isOver({ turn }: GroupWeek) {
  return turn === "over" || turn === "practising";
}

function termsText(week: GroupWeek, you: string | null) {
  const when = datedText(week.until, week.now);
  if (week.review_state) return reviewText(week.review_state);
  if (week.times.some(({ player }) => player === you))
    return t("Your time stands. The next chart comes on {when}.", { when });
  if (isOver(week)) return t("Your timed run is over. The next chart comes on {when}.", { when });
  if (week.turn === "running") return t("Your clock is running.");
  return t("You get one timed run, against all who went before, with no hints. Start it before {when}.", {
    when,
  });
}

function Upcoming({ week }: { week: GroupWeek }) {
  const chart = billingText(week.chosen);
  if (chart === billingText(week.chart)) return null;
  return <p class="muted">{t("From next week it is {chart}.", { chart })}</p>;
}

interface ChooserProps {
  week: GroupWeek;
  onChoose: (chart: object) => Promise<void>;
  onClose: () => void;
}

function Chooser({ week, onChoose, onClose }: ChooserProps) {
  const [choice, setChoice] = useState(offeredChoice(site.genres, week.chosen));
  return (
    <Dialog title={t("The week's chart")} onClose={onClose}>
      <Form class="stack" onSubmit={() => onChoose(choice)}>
        <FreshChooser value={choice} onChange={setChoice} />
        <p class="muted">
          {week.challenge
            ? t("This week's chart has been made, so your choice holds from next week.")
            : t("Nobody has started yet, so your choice holds from this week.")}
        </p>
        <div class="row end">
          <Button type="submit" look="primary">
            {t("Save")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

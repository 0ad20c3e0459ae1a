// The group's regular meeting, in the viewer's own time.

import "./meeting.css";
import type { GroupMeeting, GroupTable, Meeting as Plan } from "wire";
import { datedText } from "../../lib/dates";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { openDialog } from "../../parts/dialog/dialog";
import { Loaded } from "../../parts/shell/problem";
import { openCalendar } from "./meeting_calendar";
import { MeetingForm } from "./meeting_form";
import { nextChangeIn, ruleText, shiftText, soonText } from "./meeting_words";

export function Meeting({ group }: { group: GroupTable }) {
  const path = `/groups/${group.id}`;
  const shown = useLoad<GroupMeeting>(`${path}/meeting`, {
    topic: `group:${group.id}`,
    againInMs: nextChangeIn,
  });
  const isOwner = group.owner === group.you;
  if (!shown.value?.meeting && !isOwner) return null;
  const edit = (now: GroupMeeting) =>
    openDialog((close) => <MeetingForm path={path} shown={now} onSaved={shown.set} close={close} />);
  return (
    <section class="card stack meeting" aria-label={t("Regular meeting")}>
      <h2>{t("Regular meeting")}</h2>
      <Loaded from={shown}>
        {(now) =>
          now.meeting ? (
            <>
              <Next {...now} meeting={now.meeting} />
              <div class="row">
                <Button onClick={() => openCalendar(path, shown)}>{t("Add to my calendar")}</Button>
                {isOwner && (
                  <Button look="link" aria-label={t("Change the meeting")} onClick={() => edit(now)}>
                    {t("Change")}
                  </Button>
                )}
              </div>
            </>
          ) : (
            <>
              <p class="muted">
                {t("Choose a time to race together. Each member sees it in their own time.")}
              </p>
              <div class="row">
                <Button onClick={() => edit(now)}>{t("Set a time")}</Button>
              </div>
            </>
          )
        }
      </Loaded>
    </section>
  );
}

function Next({ meeting, upcoming, now }: GroupMeeting & { meeting: Plan }) {
  const [next] = upcoming;
  return (
    <>
      <p class="meeting-next">
        <time dateTime={new Date(next.starts_at).toISOString()}>{datedText(next.starts_at, now)}</time>
        <span class={next.starts_at <= now ? "tag on-now" : "tag"}>{soonText(next, now)}</span>
      </p>
      <p class="muted">{ruleText(meeting, upcoming)}</p>
      <p class="notice">{shiftText(upcoming, now)}</p>
    </>
  );
}

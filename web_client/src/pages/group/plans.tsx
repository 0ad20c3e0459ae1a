// What the group has arranged: its meeting, and the tournaments that are for its members only.

import type { GroupMeeting, GroupTable, GroupTournaments } from "wire";
import { t } from "../../lib/messages";
import { useLoad } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { openDialog } from "../../parts/dialog/dialog";
import { Loaded } from "../../parts/shell/problem";
import { TournamentTable } from "../../parts/tournament/list";
import { NextMeeting } from "./meeting";
import { openCalendar } from "./meeting_calendar";
import { MeetingForm } from "./meeting_form";
import { nextChangeIn } from "./meeting_words";
import { Part } from "./part";

export function Plans({ group }: { group: GroupTable }) {
  const path = `/groups/${group.id}`;
  const meeting = useLoad<GroupMeeting>(`${path}/meeting`, {
    topic: `group:${group.id}`,
    againInMs: nextChangeIn,
  });
  const { tournaments = [] } =
    useLoad<GroupTournaments>(`${path}/tournaments`, { topic: `group-tournaments:${group.id}` }).value ?? {};
  const isOwner = group.owner === group.you;
  const edit = (now: GroupMeeting) =>
    openDialog((close) => <MeetingForm path={path} shown={now} onSaved={meeting.set} close={close} />);
  return (
    <section id="plans" class="card stack">
      <h2>{t("Plans")}</h2>
      <Loaded from={meeting}>
        {(now) => (
          <>
            {now.meeting && (
              <Part title={t("Regular meeting")}>
                <NextMeeting {...now} meeting={now.meeting} />
                <div class="row">
                  <Button onClick={() => openCalendar(path, meeting)}>{t("Add to my calendar")}</Button>
                  {isOwner && (
                    <Button look="link" aria-label={t("Change the meeting")} onClick={() => edit(now)}>
                      {t("Change")}
                    </Button>
                  )}
                </div>
              </Part>
            )}
            {tournaments.length > 0 && (
              <Part title={t("Tournaments")}>
                <TournamentTable title={t("Tournaments")} tournaments={tournaments} />
              </Part>
            )}
            {!now.meeting && !tournaments.length && (
              <p class="muted">
                {isOwner
                  ? t("Meet at a regular time, or hold a tournament for members only.")
                  : t("The owner can set a regular meeting, and any member can hold a tournament.")}
              </p>
            )}
            <div class="row">
              {isOwner && !now.meeting && <Button onClick={() => edit(now)}>{t("Set a time")}</Button>}
              <Button look={now.meeting !== null && "link"} href={`/tournaments?group=${group.id}`}>
                {t("New tournament")}
              </Button>
            </div>
          </>
        )}
      </Loaded>
    </section>
  );
}

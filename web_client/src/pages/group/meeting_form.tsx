// The owner's form for the regular meeting.

import { useState } from "preact/hooks";
import type { GroupMeeting, Meeting } from "wire";
import { duration } from "../../lib/format";
import { t } from "../../lib/messages";
import { api } from "../../net/api";
import { Button } from "../../parts/controls/button";
import { Form, Select, TextField } from "../../parts/controls/form";
import { confirmed, Dialog } from "../../parts/dialog/dialog";
import { onOwnClock, zoneText } from "./meeting_words";

interface Props {
  path: string;
  shown: GroupMeeting;
  onSaved: (shown: GroupMeeting) => void;
  close: () => void;
}

function firstDraft({ meeting, upcoming, now }: GroupMeeting): Meeting {
  if (meeting) return { ...meeting, date: upcoming[0].date };
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return { date: onOwnClock(now).date, time: "20:00", zone, every_weeks: 1, minutes: 60 };
}

export function MeetingForm({ path, shown, onSaved, close }: Props) {
  const [plan, setPlan] = useState(() => firstDraft(shown));
  const field = <Name extends keyof Meeting>(name: Name) => ({
    class: "grow",
    value: plan[name],
    onChange: (value: Meeting[Name]) => setPlan((old) => ({ ...old, [name]: value })),
  });
  // What a program has set may be missing from the usual choices.
  const zones = [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", plan.zone])].sort();
  const lengths = [...new Set([30, 60, 90, 120, 180, plan.minutes])].sort((a, b) => a - b);

  async function post(action: string, body: object) {
    onSaved(await api(`${path}/${action}`, body));
    close();
  }

  async function stop() {
    const outlook = t("It leaves this page now, and members' calendars when those next refresh.");
    if (await confirmed(t("Stop the regular meeting?"), outlook, t("Stop it")))
      await post("meeting/cancel", {});
  }

  return (
    <Dialog title={t("Regular meeting")} onClose={close}>
      <Form class="stack meeting-form" onSubmit={() => post("meeting", plan)}>
        <div class="row">
          <TextField label={t("Starting on")} type="date" required {...field("date")} />
          <TextField label={t("Time")} type="time" required {...field("time")} />
        </div>
        <div class="row">
          <Select
            label={t("Repeats")}
            options={[1, 2, 3, 4].map((weeks) => [
              weeks,
              t("{weeks, plural, one {Every week} other {Every # weeks}}", { weeks }),
            ])}
            {...field("every_weeks")}
          />
          <Select
            label={t("Length")}
            options={lengths.map((minutes) => [minutes, duration(60 * minutes)])}
            {...field("minutes")}
          />
        </div>
        <Select
          label={t("Time zone")}
          options={zones.map((zone) => [zone, zoneText(zone)])}
          {...field("zone")}
          class={undefined}
        />
        <p class="muted">{t("It keeps this time in this zone, also when the clocks change there.")}</p>
        <div class="row spread">
          <Button type="submit" look="primary">
            {t("Save")}
          </Button>
          {shown.meeting && (
            <Button look="link" onClick={stop}>
              {t("Stop the meeting")}
            </Button>
          )}
        </div>
      </Form>
    </Dialog>
  );
}

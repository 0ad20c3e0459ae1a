// A member's own address for the group's calendar.

import type { GroupMeeting } from "wire";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { api } from "../../net/api";
import type { Resource } from "../../net/load";
import { Button } from "../../parts/controls/button";
import { confirmed, Dialog, openDialog } from "../../parts/dialog/dialog";
import { Address } from "../../parts/sharing/address";

export async function openCalendar(path: string, shown: Resource<GroupMeeting>) {
  shown.set(await api(`${path}/calendar`, {}));
  await openDialog((close) => <CalendarDialog path={path} shown={shown} close={close} />);
}

function CalendarDialog({
  path,
  shown,
  close,
}: {
  path: string;
  shown: Resource<GroupMeeting>;
  close(): void;
}) {
  const url = shown.value?.calendar_url;
  if (!url) return null;

  async function replace() {
    const outlook = t("Calendars that use the old address stop following the meeting.");
    if (!(await confirmed(t("Replace your address?"), outlook, t("Replace")))) return;
    shown.set(await api(`${path}/calendar`, { replace: true }));
    toast(t("You have a new address."));
  }

  return (
    <Dialog title={t("Add to my calendar")} onClose={close}>
      <p>
        {t(
          "Subscribe, and your calendar follows any change to the meeting. It has a reminder 15 minutes before, which some apps ask you to allow.",
        )}
      </p>
      <Button look="primary" href={url.replace(/^https?/, "webcal")}>
        {t("Open in a calendar app")}
      </Button>
      <p class="muted">
        {t(
          "Or add a calendar from this address, as in Google Calendar. Keep it to yourself. It works for as long as you are a member.",
        )}
      </p>
      <Address url={url} label={t("Your calendar's address")} action={t("Copy address")} />
      <div class="row spread">
        <Button look="link" href={new URL(url).pathname} download="">
          {t("Save as a file, which follows no changes")}
        </Button>
        <Button look="link" onClick={replace}>
          {t("Replace my address")}
        </Button>
      </div>
    </Dialog>
  );
}

import { t } from "../../lib/messages";
import { Button } from "../../parts/controls/button";
import { OnlyHere } from "../../parts/sharing/only_here";
import { share } from "../../parts/sharing/share";
import { takesEntries } from "../../parts/tournament/status";
import { code, follower } from "./state";

export function Invitation() {
  const { status, now } = follower;
  if (!status || !takesEntries(status, now) || status.is_field_closed) return null;
  return (
    <section class="card invitation">
      <div class="stack">
        <h2>{status.group ? t("Tell the group") : t("Invite players")}</h2>
        <p class="invitation-code">{code}</p>
        <div class="row">
          <Button onClick={() => share(status.url)}>{t("Copy link")}</Button>
        </div>
      </div>
      <img src={`/t/${code}/qr.svg`} alt={t("QR code of the link")} width="120" height="120" />
      <OnlyHere url={status.url} />
    </section>
  );
}

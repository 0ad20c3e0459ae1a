import { t } from "../../../lib/messages";
import { Button } from "../../../parts/controls/button";
import { OnlyHere } from "../../../parts/sharing/only_here";
import { share } from "../../../parts/sharing/share";
import { code, connection, mode } from "../state";
import { extras } from "./extras_chunk";
import { Fold } from "./fold";

export function Invite() {
  const url = connection.url.value;
  return (
    <section id="invite" class="card" aria-labelledby="invite-title">
      <div class="invitation">
        <h2 id="invite-title">{t("Invite friends")}</h2>
        <p class="code">{code}</p>
        {mode === "stream" ? <p>{url}</p> : <Button onClick={() => share(url)}>{t("Copy link")}</Button>}
        <QrCode />
      </div>
      <OnlyHere url={url} />
      {mode !== "stream" && (
        <Fold label={t("More ways to invite")}>
          {() => extras.value && <extras.value.OtherWays url={url} />}
        </Fold>
      )}
    </section>
  );
}

/** The sheet shows it beside the code or, on a phone, in the fold. Being lazy, the other is never fetched. */
export function QrCode() {
  return (
    <img loading="lazy" src={`/r/${code}/qr.svg`} alt={t("QR code of the link")} width={132} height={132} />
  );
}

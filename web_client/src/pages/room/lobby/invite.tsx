import { t } from "../../../lib/messages";
import { Button } from "../../../parts/controls/button";
import { OnlyHere } from "../../../parts/sharing/only_here";
import { share } from "../../../parts/sharing/share";
import { code, connection, mode } from "../state";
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
      {mode !== "stream" && <Fold label={t("More ways to invite")}>{() => <OtherWays url={url} />}</Fold>}
    </section>
  );
}

/** The sheet shows it beside the code or, on a phone, in the fold. Being lazy, the other is never fetched. */
function QrCode() {
  return (
    <img loading="lazy" src={`/r/${code}/qr.svg`} alt={t("QR code of the link")} width={132} height={132} />
  );
}

function OtherWays({ url }: { url: string }) {
  const forStreaming = t("Copied: a page with no background, for streaming.");
  return (
    <>
      <QrCode />
      <input
        readonly
        value={url}
        aria-label={t("Link to this room")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <Button class="grow" onClick={() => share(`${url}/watch`)}>
          {t("Copy spectator link")}
        </Button>
        <Button class="grow" onClick={() => share(`${url}/stream`, forStreaming)}>
          {t("Copy overlay link")}
        </Button>
      </div>
    </>
  );
}

import { t } from "../../../lib/messages";
import { Button } from "../../../parts/controls/button";
import { share } from "../../../parts/sharing/share";
import { QrCode } from "./invite";

export function OtherWays({ url }: { url: string }) {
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

import type { HeadToHead } from "wire";
import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { site } from "../../lib/site";
import { enterRace, enterRoom } from "../../net/navigate";
import { billingText } from "../../parts/chart/billing";
import { offeredChoice } from "../../parts/chart/fresh";
import { Button } from "../../parts/controls/button";
import { Dialog } from "../../parts/dialog/dialog";
import { openDialog } from "../../parts/dialog/open_dialogs";

/** Offers a rematch now or a challenge for later, on the kind of chart that the two last raced. */
export function PlayAgain({ friend }: { friend: HeadToHead }) {
  const title = t("Play {name} again", { name: isolated(friend.name) });
  const chart = offeredChoice(site.genres, friend.last_chart);
  const offer = () =>
    openDialog((close) => (
      <Dialog id="play-again" title={title} onClose={() => close()}>
        <p class="muted">{t("A fresh chart: {chart}.", { chart: billingText(chart) })}</p>
        <Button look="primary" aria-describedby="rematch-terms" onClick={() => enterRace({ chart })}>
          {t("Rematch")}
        </Button>
        <p id="rematch-terms">{t("Open a room, send its link, and race at the same time.")}</p>
        <Button
          aria-describedby="challenge-terms"
          onClick={() => enterRoom("/solo", { chart }, "#challenge")}
        >
          {t("Challenge")}
        </Button>
        <p id="challenge-terms">
          {t("Solve it now, and then send the link. They race your run whenever they like.")}
        </p>
      </Dialog>
    ));
  return (
    <Button look="link" aria-label={title} onClick={offer}>
      {t("Play")}
    </Button>
  );
}

// Where the QR code of a printed chart leads, if the chart was never published. The address carries it.

import { signal } from "@preact/signals";
import { t } from "../../lib/messages";
import { genreOf } from "../../lib/site";
import { enterRace, enterRoom } from "../../net/navigate";
import { Button } from "../../parts/controls/button";
import { openDialog } from "../../parts/dialog/dialog";
import { RulesDialog } from "../../parts/rules/rules_dialog";
import { PageHead } from "../../parts/shell/page_head";
import { showPage } from "../../parts/shell/show_page";

const [address, error] = [signal(location.href), signal("")];
addEventListener("hashchange", () => {
  [address.value, error.value] = [location.href, ""];
});

function showRefusal({ message }: Error) {
  error.value = message;
}

function Play() {
  const chart = { source: "text", text: address.value } as const;
  const genre = genreOf(/#([^.]*)\./.exec(address.value)?.[1] ?? "");
  return (
    <main class="narrow card stack">
      <PageHead part="solo" title={genre?.name ?? t("No chart here")} />
      {genre ? (
        <>
          <p>{t("This link holds a chart. Play it alone, or race it with friends.")}</p>
          <div class="row">
            <Button
              id="play"
              look="primary"
              large
              onClick={() => enterRoom("/solo", { chart }, "", showRefusal)}
            >
              {t("Play the chart")}
            </Button>
            <Button large onClick={() => enterRace({ chart }, showRefusal)}>
              {t("Race it")}
            </Button>
            <Button
              look="quiet"
              large
              onClick={() => openDialog((close) => <RulesDialog genre={genre.id} onClose={() => close()} />)}
            >
              {t("Rules")}
            </Button>
          </div>
        </>
      ) : (
        <p>{t("This link holds no chart. Scan its QR code again, or copy the whole address.")}</p>
      )}
      {error.value && (
        <p class="error" role="alert">
          {error.value}
        </p>
      )}
    </main>
  );
}

showPage(Play);

import { t } from "../../../lib/messages";
import { enterRace, enterRoom } from "../../../net/navigate";
import { Button } from "../../../parts/controls/button";
import { openPrintDialog } from "../../../parts/print/print";
import { publication } from "../drafts/keeping";
import { sentText } from "../sending";
import { easel } from "../tools/chosen";
import { copyLink, saveChartFile, savePng, saveSvg } from "./exports";

/** What can be done with the draft, short of publishing it. */
export function SharingCard() {
  return (
    <section id="sharing" class="card stack">
      <h2>{t("Test and export")}</h2>
      <div class="row">
        <Button class="grow" onClick={() => enterRoom("/solo", { chart: ownChart() })}>
          {t("Try it")}
        </Button>
        <Button class="grow" onClick={() => enterRace({ chart: ownChart() })}>
          {t("Race it")}
        </Button>
      </div>
      <div class="exports">
        <Button onClick={saveChartFile}>{t("File")}</Button>
        <Button onClick={saveSvg}>{t("SVG")}</Button>
        <Button onClick={savePng}>{t("PNG")}</Button>
        <Button onClick={() => openPrintDialog({ text: sentText.peek() })}>{t("Print")}</Button>
      </div>
      {easel.value?.has_link && <Button onClick={copyLink}>{t("Copy a puzz.link link")}</Button>}
      {publication.value && <a href={`/challenge/${publication.value.id}`}>{t("The challenge's page")}</a>}
    </section>
  );
}

function ownChart() {
  return { source: "text", text: sentText.peek() } as const;
}

import { useState } from "preact/hooks";
import type { ChartListing } from "wire";
import { t } from "../../../lib/messages";
import type { Model } from "../../../net/room_model";
import { caveatText, creditText, Facts } from "../../../parts/chart/billing";
import { useDropZone } from "../../../parts/chart/drop_zone";
import { Mosaic } from "../../../parts/chart/mosaic";
import { Button } from "../../../parts/controls/button";
import { raceFacts } from "../summary";
import { extras } from "./extras_chunk";
import { Fold } from "./fold";

/** The room never says which built-in chart it has, so only the page that chose one can name it. */
export interface Picked {
  chart: ChartListing;
  /** The room's `picks_made`, once it had taken the chart. */
  pick?: number;
}

/** What will be raced, which everyone is told, and the host's ways to change it. */
export function Setup({ model: { room, hosting } }: { model: Model }) {
  const [choosing, setChoosing] = useState<{ file?: File } | null>(null);
  const [picked, setPicked] = useState<Picked>();
  const dropZone = useDropZone(([file]) => setChoosing({ file }));
  const builtIn = picked?.pick === room.picks_made ? picked?.chart : undefined;
  const [name, source, ...facts] = raceFacts(room);
  const ChartDialog = hosting && choosing && extras.value?.ChartDialog;
  return (
    <section id="setup" class="card" aria-label={t("The race")} {...(hosting && dropZone)}>
      <div id="billing" class="stack">
        <div class="chosen-chart">
          <Mosaic id={builtIn?.id ?? room.chart.genre} />
          <div>
            <h2>{name}</h2>
            <p class="muted">
              {builtIn?.title ? t("Built-in chart: {title}", { title: builtIn.title }) : source}
            </p>
          </div>
          {hosting && (
            <Button aria-label={t("Change the chart")} onClick={() => setChoosing({})}>
              {t("Change")}
            </Button>
          )}
        </div>
        <p class="credit">{creditText(room.chart)}</p>
        <Facts facts={facts} />
        <p class="muted">
          {room.options.last_stretch &&
            !room.options.rated &&
            t("Last stretch: 2 minutes or more after a person's finish, if time allows.")}
        </p>
      </div>
      <p class="notice" role="status">
        {caveatText(room.chart)}
      </p>
      {hosting && (
        <Fold label={t("Options, computers and teams")}>
          {() => extras.value && <extras.value.RaceOptions room={room} />}
        </Fold>
      )}
      {ChartDialog && (
        <ChartDialog
          room={room}
          builtIn={builtIn}
          file={choosing.file}
          onPicked={setPicked}
          onClose={() => setChoosing(null)}
        />
      )}
    </section>
  );
}

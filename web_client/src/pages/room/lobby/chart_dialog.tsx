import "./options.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BuiltInChart, ChartListing, OwnChart, Refused, RoomView } from "wire";
import { t } from "../../../lib/messages";
import { toastError } from "../../../lib/notices";
import { site } from "../../../lib/site";
import { catalogue } from "../../../net/catalogue";
import { ChartPicker } from "../../../parts/chart/chart_picker";
import { type FreshChoice, offeredChoice } from "../../../parts/chart/fresh";
import { Importer } from "../../../parts/chart/importer";
import { Button } from "../../../parts/controls/button";
import { Dialog } from "../../../parts/dialog/dialog";
import { send, useRefusal } from "../state";
import type { Picked } from "./setup";

interface ChartDialogProps {
  room: RoomView;
  /** The one in use, if this page knows it. */
  builtIn?: ChartListing;
  /** One that has been dropped on the dialog or its card. */
  file?: File;
  onPicked: (picked: Picked) => void;
  onClose: () => void;
}

export function ChartDialog({ room, builtIn, file, onPicked, onClose }: ChartDialogProps) {
  const [isOwn, setOwn] = useState(room.chart.source === "text");
  const [fresh, setFresh] = useState(() => offeredChoice(site.genres, room.chart));
  const charts = catalogue().value?.charts;
  const offer = useOffer(room);
  // So that coming back to the importer does not use the file again.
  const [droppedFile, setDroppedFile] = useState<File>();
  useLayoutEffect(() => {
    setDroppedFile(file);
    if (file) setOwn(true);
  }, [file]);

  function changeFresh(chart: FreshChoice) {
    setFresh(chart);
    // To look through the genres does not throw away a chart that was chosen with care.
    if (room.chart.source === "fresh") send({ type: "configure", chart });
  }

  async function takeBuiltIn(chart: ChartListing) {
    onPicked({ chart, pick: await offer({ source: "collection", id: chart.id }) });
    onClose();
  }

  function takeFresh() {
    const { genre, size, difficulty, source } = room.chart;
    const isInUse =
      source === "fresh" && genre === fresh.genre && size === fresh.size && difficulty === fresh.difficulty;
    if (isInUse || send({ type: "configure", chart: fresh })) onClose();
  }

  const tab = (own: boolean, label: string) => (
    <Button
      class="grow"
      aria-pressed={own === isOwn}
      onClick={() => [setOwn(own), setDroppedFile(undefined)]}
    >
      {label}
    </Button>
  );
  return (
    <Dialog class="chart-dialog" title={t("Choose the chart")} onClose={onClose}>
      <div class="row sources">
        {tab(false, t("By genre"))}
        {tab(true, t("Your own"))}
      </div>
      {isOwn ? (
        <Importer file={droppedFile} uses={[[t("Use it"), (chart) => offer(chart).then(onClose)]]} />
      ) : (
        <ChartPicker
          value={fresh}
          onChange={changeFresh}
          freshAction={
            <Button look="primary" onClick={takeFresh}>
              {t("Use a fresh chart")}
            </Button>
          }
          charts={charts}
          onChoose={(chart) => void takeBuiltIn(chart).catch(toastError)}
          more={({ id }) => ({ button: { "aria-current": id === builtIn?.id || undefined } })}
        />
      )}
    </Dialog>
  );
}

/** Sends a chart. That gives the number of the pick once the room has taken it, or fails with the room's refusal. */
function useOffer({ picks_made: picks, chart: { source } }: RoomView) {
  const waiting = useRef<{
    source: string;
    take: (pick?: number) => void;
    refuse: (why: Refused) => void;
  } | null>(null);
  useLayoutEffect(() => {
    if (waiting.current?.source === source) waiting.current.take(picks);
  }, [picks]);
  useRefusal("configure", (refusal) => {
    const offered = waiting.current;
    waiting.current = null;
    offered?.refuse(refusal);
    return offered !== null;
  });
  return (chart: BuiltInChart | OwnChart) =>
    new Promise<number | undefined>((take, refuse) => {
      if (send({ type: "configure", chart })) waiting.current = { source: chart.source, take, refuse };
    });
}

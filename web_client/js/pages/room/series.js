/** @import {Model} from "../../net/room_model.js" */
import { byId } from "../../lib/dom.js";
import { seriesOnShow } from "../../net/room_model.js";
import { showSeriesTable } from "../../ui/series_table.js";

/** @param {Model} model */
export function showSeries(model) {
  const series = seriesOnShow(model);
  byId("series").hidden = !series;
  if (!series) return;
  showSeriesTable(
    { title: byId("series-title"), list: byId("scores"), note: byId("series-note") },
    series,
    model.you,
  );
  const lastRound = (series.first_round ?? 1) + series.played - 1;
  byId("series-link").setAttribute("href", `/r/${model.room.code}/${lastRound}`);
}

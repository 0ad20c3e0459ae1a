/** @import {Model} from "../../net/room_model.js" */
import { byId, setText } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { hasSeriesScores } from "../../net/room_model.js";
import { showRanking } from "../../ui/person.js";

/** @param {Model} model */
export function showSeries(model) {
  const { series } = model.room;
  byId("series").hidden = !hasSeriesScores(model);
  if (!series) return;
  const { played, rounds, scores } = series;
  const winners = scores.filter((score) => score.place === 1).map((score) => `\u2068${score.name}\u2069`);
  const winnerText = winners.length === 1 ? `${winners[0]} wins the series` : "The series is drawn";
  setText(
    byId("series-title"),
    played < rounds ? `Series: ${played} of ${rounds} rounds played` : winnerText,
  );
  showRanking(
    byId("scores"),
    scores.map((score) => ({ ...score, score: counted(score.points, "point") })),
    model.you,
  );
}

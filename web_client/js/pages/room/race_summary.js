/** @import {Catalogue, Options, RoomView} from "wire" */
import { byId, setText } from "../../lib/dom.js";
import { duration } from "../../lib/format.js";
import { billingText, caveatText, creditText, showFacts } from "../../ui/billing.js";

export const SOURCES = { fresh: "Fresh chart", collection: "Built-in chart", text: "The host's own chart" };

/** @param {Options} options */
export function visibilityText({ visibility, delay_s = 0 }) {
  if (visibility === "open") return "Open boards: everyone sees everything";
  if (visibility === "after") return "Boards are hidden until the end";
  return visibility === "live"
    ? "Spectators see boards live"
    : `Spectators see the race ${duration(delay_s)} late`;
}

/**
 * What will be raced.
 * @param {RoomView} room
 * @param {Catalogue} catalogue
 */
export function showRaceSummary({ chart, options }, catalogue) {
  const { time_limit_s: timeLimit = 0, rounds = 1, rated, public: listed } = options;
  showFacts(byId("billing"), [
    billingText(chart, catalogue),
    SOURCES[chart.source],
    duration(timeLimit),
    visibilityText(options),
    rounds > 1 && `A series of ${rounds} rounds`,
    options.rotate && "Another genre each round",
    options.aids === false && "No solving aids",
    rated && "Rated",
    listed && "Public",
  ]);
  setText(byId("caveat"), caveatText(chart));
  for (const id of ["lobby-credit", "credit"]) setText(byId(id), creditText(chart));
}

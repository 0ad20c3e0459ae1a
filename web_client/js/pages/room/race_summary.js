/** @import {Catalogue, Options, RoomView} from "wire" */
/** @import {Model} from "../../net/room_model.js" */
import { byId, setText } from "../../lib/dom.js";
import { duration } from "../../lib/format.js";
import { billingText, caveatText, creditText, showFacts } from "../../ui/billing.js";

export const SOURCES = { fresh: "Fresh chart", collection: "Built-in chart", text: "The host's own chart" };

/** @param {Options} options */
function visibilityText({ visibility = "chosen", delay_s = 0 }) {
  return {
    chosen: "Each racer can show their board",
    live: "Spectators see boards live",
    delayed: `Spectators see the race ${duration(delay_s)} late`,
    after: "Boards are hidden until the end",
    open: "Open boards: everyone sees everything",
  }[visibility];
}

/**
 * For a racer in the countdown, if the host has taken the choice from them.
 * @param {Options} options
 */
export function exposureText(options) {
  return options.visibility === "chosen" || options.visibility === "after"
    ? ""
    : `${visibilityText(options)}.`;
}

/**
 * For someone who watches a running race: which boards they get, and why not all.
 * @param {Model} model
 */
export function watchingText({ room: { options }, racers, boards }) {
  if (options.visibility !== "chosen") return `${visibilityText(options)}.`;
  const shown = Object.keys(boards).length;
  if (shown === Object.keys(racers).length) return "";
  return shown
    ? "The other boards are hidden until the end."
    : "No racer is showing their board. You see them all at the end.";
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

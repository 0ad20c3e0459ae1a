/** @import {Catalogue, TournamentPage, TournamentRound} from "wire" */
import { byId, h, setRows, setText } from "../../lib/dom.js";
import { counted, duration } from "../../lib/format.js";
import { billingText, creditText } from "../../ui/billing.js";
import { nameTag } from "../../ui/person.js";

const STATES = { ahead: "", racing: "Under way", ended: "", void: "Voided", skipped: "Skipped" };

/**
 * @param {TournamentPage} page
 * @param {Catalogue} catalogue
 */
export function showProgramme({ rounds, window }, catalogue) {
  setText(byId("programme-title"), window ? "Charts" : "Programme");
  const rows = rounds.map((round) => {
    const chart = billingText(round.chart, catalogue);
    const facts = window ? [counted(round.weight, "point"), chart] : [chart, ...termsOf(round)];
    return h(
      "li",
      { "data-state": round.state },
      h(
        "div",
        {},
        nameTag(round.name),
        h("span", { class: "muted" }, [...facts, creditText(round.chart)].filter(Boolean).join(" · ")),
        round.cut ? h("span", { class: "cut" }, `The top ${round.cut} go on`) : null,
        round.rooms.length > 1 && h("span", { class: "heats" }, ...linksTo(round)),
      ),
      STATES[round.state] && h("span", { class: "tag" }, STATES[round.state]),
      ...(round.rooms.length === 1 ? linksTo(round) : []),
    );
  });
  setRows(byId("rounds"), rows);
}

/** @param {TournamentRound} round */
function termsOf({ time_limit_s: seconds, weight, knockout }) {
  const stakes = knockout ? "knockout" : weight === 0 ? "no points" : weight > 1 && `points ×${weight}`;
  return [duration(seconds), stakes];
}

/** @param {TournamentRound} round */
function linksTo({ name, state, rooms }) {
  if (state !== "racing" && state !== "ended") return [];
  const [verb, end] = state === "racing" ? ["Watch", "watch"] : ["Replay", "1"];
  return rooms.map((room, at) => {
    const text = rooms.length > 1 ? `${verb} heat ${at + 1}` : verb;
    return h("a", { href: `/r/${room}/${end}`, "aria-label": `${text}: ${name}` }, text);
  });
}

/** @import {TournamentSummary} from "wire" */
import { momentText, whenText } from "../lib/dates.js";
import { h, setRows } from "../lib/dom.js";
import { counted } from "../lib/format.js";

/**
 * @param {TournamentSummary} tournament
 * @param {number} now
 */
export function phaseText({ phase, starts_at: startsAt, window }, now) {
  if (phase === "finished") return "Finished";
  if (window && phase === "coming") return `Opens ${whenText(window.opens_at, now)}`;
  if (window) return now < window.closes_at ? `Open until ${momentText(window.closes_at, now)}` : "Closing";
  if (phase !== "coming") return "Under way";
  return startsAt && startsAt > now ? `Starts ${whenText(startsAt, now)}` : "Not started";
}

/**
 * @param {HTMLElement} card It has an `ol`, and is hidden when there is nothing to list.
 * @param {(TournamentSummary & {is_host?: boolean})[]} tournaments
 */
export function showTournaments(card, tournaments) {
  card.hidden = !tournaments.length;
  const rows = tournaments.map((each) => {
    const link = h("a", { href: `/t/${each.code}` }, h("bdi", {}, each.title));
    const waiting = each.is_host && each.undecided ? `, ${counted(each.undecided, "solve")} to review` : "";
    const facts = `${phaseText(each, Date.now())}, ${counted(each.players, "player")}${waiting}`;
    return h(
      "li",
      {},
      h(
        "span",
        { class: "entrant" },
        h("span", { class: "name" }, link),
        h("span", { class: "muted" }, facts),
      ),
      Boolean(each.is_host) && h("a", { href: `/t/${each.code}/manage` }, "Manage"),
    );
  });
  setRows(/** @type {Element} */ (card.querySelector("ol")), rows);
}

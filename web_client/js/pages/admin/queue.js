/** @import {Catalogue, HeldSolve, HeldSolves} from "wire" */
import { dateAndTime } from "../../lib/dates.js";
import { h, setText } from "../../lib/dom.js";
import { exactTime } from "../../lib/format.js";
import { billingText } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { nameTag } from "../../ui/person.js";
import { LAPSE_DAYS } from "../../ui/review.js";
import { playerButton } from "./people.js";
import { reportsCard } from "./reports.js";
import { card, drawnFrom, showWork, workRow } from "./section.js";
import { replayLink, undoButton, verdictButton } from "./solves.js";

/** @type {Record<string, string>} */
const OCCASIONS = {
  race: "A rated race",
  daily: "The daily of",
  variety: "The variety daily of",
  collection: "The collection's chart",
  link: "The shared chart",
  ghost: "A race against a ghost",
  tournament: "The tournament",
};

/** @returns {import("./section.js").Section} */
export function queueSection() {
  const [list, note] = [h("ol", { class: "work", id: "held" }), h("p", { class: "muted" })];
  const undoable = h("ol", { class: "work", id: "rejected" });
  const rejections = card("Rejected lately", undoable);
  rejections.hidden = true;
  const refresh = drawnFrom(
    () => "/held",
    async (/** @type {HeldSolves} */ { count, oldest, rejected }) => {
      const offered = await catalogue();
      showWork(
        list,
        oldest.map((solve) =>
          solveRow(solve, offered, verdictButton(solve, "accepted"), verdictButton(solve, "rejected")),
        ),
        "No solve is waiting.",
      );
      const more = count > oldest.length ? `These are the oldest ${oldest.length} of ${count}. ` : "";
      const lapse = `One that is not accepted within ${LAPSE_DAYS} days is rejected.`;
      setText(
        note,
        count ? `${more}${lapse} If you watch a replay, its chart becomes practice for you.` : "",
      );
      undoable.replaceChildren(
        ...rejected.map((solve) => solveRow(solve, offered, undoButton(solve, solve.name))),
      );
      rejections.hidden = !rejected.length;
    },
  );
  const reports = reportsCard();
  return {
    elements: [reports.element, card("Held solves", note, list), rejections],
    refresh: () => Promise.all([reports.refresh(), refresh()]),
  };
}

/**
 * @param {HeldSolve} solve
 * @param {Catalogue} offered
 * @param {...Node} verdicts
 */
function solveRow(solve, offered, ...verdicts) {
  const { name, kind, key, chart, time_ms: time, at, reason } = solve;
  const occasion = `${OCCASIONS[kind] ?? kind} ${kind === "ghost" ? "" : key}`.trim();
  return workRow(
    [
      h("p", {}, nameTag(name), ` in ${exactTime(time)}`),
      h("p", {}, reason),
      h("p", { class: "muted" }, `${occasion} · ${billingText(chart, offered)} · ${dateAndTime(at)}`),
    ],
    [replayLink(solve), ...verdicts, playerButton(solve.player)],
  );
}

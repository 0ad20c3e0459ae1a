/** @import {ConsoleLog, ConsoleSessions, LogLine} from "wire" */
import { dateAndTime } from "../../lib/dates.js";
import { button, h } from "../../lib/dom.js";
import { nameTag } from "../../ui/person.js";
import { act, actionButton, card, drawnFrom, showWork, workRow } from "./section.js";
import { undoButton } from "./solves.js";

/** @returns {import("./section.js").Section} */
export function logSection() {
  const [sessions, lines] = [h("ul", { class: "work" }), h("ol", { class: "work", id: "log" })];
  let [before, next] = ["", ""];
  /** @param {string} label @param {() => string} page */
  const mover = (label, page) =>
    button(
      { hidden: true },
      () =>
        act(async () => {
          before = page();
          return undefined;
        }),
      label,
    );
  const [latest, earlier] = [mover("Latest", () => ""), mover("Earlier", () => next)];
  const refreshLines = drawnFrom(
    () => `/log${before}`,
    (/** @type {ConsoleLog} */ { page }) => {
      showWork(lines, page.lines.map(logRow), "Nothing has been done yet.");
      next = `/${page.earlier}`;
      [latest.hidden, earlier.hidden] = [!before, !page.earlier];
    },
  );
  const refreshSessions = drawnFrom(
    () => "/sessions",
    (found) => sessions.replaceChildren(...sessionRows(found)),
  );
  return {
    elements: [
      card("Who is in", sessions),
      card("What operators did", lines, h("div", { class: "row" }, latest, earlier)),
    ],
    refresh: () => Promise.all([refreshSessions(), refreshLines()]),
  };
}

/** @param {LogLine} line */
function logRow({ at, by, did, player, player_name: name }) {
  // The queue lists only the latest rejections, and the log has them all.
  const [, code, round] = did.match(/^Rejected a solve, (\w+):(\d+):/) ?? [];
  return workRow(
    [
      h("p", {}, h("bdi", {}, did), player && ": ", player && nameTag(name ?? "")),
      h("p", { class: "muted" }, h("bdi", {}, by), ` · ${dateAndTime(at)}`, player && ` · player ${player}`),
    ],
    code && player ? [undoButton({ code, round: Number(round), player }, name ?? null)] : [],
  );
}

/** @param {ConsoleSessions} found */
function sessionRows({ yours, sessions }) {
  return sessions.map(({ id, name, began_at: began, ends_at: ends }) =>
    workRow(
      [
        h("p", {}, nameTag(name), " ", id === yours && h("span", { class: "tag" }, "You")),
        h("p", { class: "muted" }, `From ${dateAndTime(began)} until ${dateAndTime(ends)}`),
      ],
      [
        actionButton(id === yours ? "Sign out" : "Revoke", {
          path: `/sessions/${id}/revoke`,
          ask: ["End this session?", "Coming back takes a new link from the server's command line."],
          done: "The session has ended.",
        }),
      ],
    ),
  );
}

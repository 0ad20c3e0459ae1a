/** @import {OpenReport, OpenReports} from "wire" */
import { dateAndTime } from "../../lib/dates.js";
import { h, setText } from "../../lib/dom.js";
import { exactTime } from "../../lib/format.js";
import { nameTag } from "../../ui/person.js";
import { playerButton, REMOVING_A_NAME, sanctionText } from "./people.js";
import { actionButton, card, drawnFrom, showWork, workRow } from "./section.js";
import { questionBeforeRejecting, replayLink } from "./solves.js";

export function reportsCard() {
  const [list, note] = [h("ol", { class: "work", id: "reports" }), h("p", { class: "muted" })];
  const refresh = drawnFrom(
    () => "/reports",
    (/** @type {OpenReports} */ { count, oldest }) => {
      showWork(list, oldest.map(reportRow), "Nothing has been reported.");
      setText(note, count > oldest.length ? `These are the oldest ${oldest.length} of ${count}.` : "");
    },
  );
  return { element: card("Reports", note, list), refresh };
}

/** @param {OpenReport} open */
function reportRow({ report: { id, at, evidence, reasons }, about }) {
  const { kind, player, text = "", code, round, time_ms: time, counts } = evidence;
  /** @param {string} label @param {string} action @param {string} done @param {[string, string]} [ask] */
  const closer = (label, action, done, ask) =>
    actionButton(label, { path: `/reports/${id}`, body: { action }, done, ask });
  const what = { name: "The name", line: `A chat line in room ${code}`, result: `A result in room ${code}` };
  const why = Object.entries(reasons).map(([reason, count]) => (count > 1 ? `${reason} ×${count}` : reason));
  return workRow(
    [
      h("p", {}, nameTag(about.name ?? "No name"), ` · ${what[kind]}`),
      h("blockquote", {}, h("bdi", {}, time == null ? text : exactTime(time))),
      h(
        "p",
        { class: "muted" },
        [`Reported as ${why.join(", ")}`, dateAndTime(at), ...about.sanctions.map(sanctionText)].join(" · "),
      ),
    ],
    [
      code && round ? replayLink({ code, round, player }) : null,
      counts === true &&
        closer(
          "Reject the solve",
          "reject",
          "Rejected. It is in no table or rating.",
          questionBeforeRejecting(about.name),
        ),
      kind === "line" && closer("Delete the line", "delete-line", "Deleted."),
      kind === "name" && closer("Remove the name", "remove-name", "Removed.", REMOVING_A_NAME),
      playerButton(player),
      closer("Dismiss", "dismiss", "Dismissed."),
    ],
  );
}

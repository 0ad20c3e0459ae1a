// What opens from a day of the calendar: its chart, its credits and its results.

import { dayText } from "../../lib/dates.js";
import { button, h } from "../../lib/dom.js";
import { exactTime } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { CreditFields } from "../../ui/credit_fields.js";
import { confirmed } from "../../ui/dialogs.js";
/** @import {DayResults, PlannedDay} from "wire" */
import { leftOutText } from "../../ui/left_out.js";
import { nameTag } from "../../ui/person.js";
import { figure } from "../../ui/picture.js";
import { playerButton } from "./people.js";
import { act, showInSheet, showWork, workRow } from "./section.js";
import { questionBeforeRejecting, replayLink, verdictButton } from "./solves.js";

/** @param {PlannedDay} day */
export function pathOf({ track, date }) {
  return `/calendar/${track}/${date}`;
}

/** @param {string} date */
export function dayName(date) {
  return dayText(date, { weekday: "short", day: "numeric", month: "short" });
}

/**
 * @param {PlannedDay} day
 * @param {boolean} couldBeTimed
 */
export function previewButton(day, couldBeTimed) {
  async function preview() {
    const warning = "If you play it later from this browser, it is practice and earns no time or streak.";
    if (couldBeTimed && !(await confirmed("See this chart?", warning, "Show it"))) return undefined;
    const { drawing } = await api(`/admin${pathOf(day)}/preview`, {});
    const picture = {
      drawing,
      marks: drawing.given,
      blamed: [],
      landing: null,
      dropped: false,
      focus: [],
      caption: "",
    };
    showInSheet(dayName(day.date), figure(picture));
    return undefined;
  }
  return button({}, () => act(preview), "Preview");
}

/** @param {PlannedDay} day */
export function creditButton(day) {
  function edit() {
    const fields = new CreditFields();
    fields.show(day.billing);
    const form = h(
      "form",
      { class: "stack" },
      h("div", { class: "row" }, ...fields.labels),
      h("button", { class: "primary" }, "Save"),
    );
    const sheet = showInSheet(dayName(day.date), form);
    form.onsubmit = (event) => {
      event.preventDefault();
      act(async () => {
        await api(`/admin${pathOf(day)}/credits`, fields.value);
        sheet.close();
        return "Saved.";
      });
    };
  }
  return button({}, edit, "Credits");
}

/** @param {PlannedDay} day */
export function resultsButton(day) {
  async function open() {
    /** @type {DayResults} */
    const { solvers, rows, left_out: leftOut } = await api(`/admin${pathOf(day)}/results`);
    const list = h("ol", { class: "work" });
    const lines = rows.map(({ rank, player, name, time_ms: time, code }) => {
      const solve = { code: code ?? "", round: 1, player };
      const ask = questionBeforeRejecting(name);
      const actions = code ? [replayLink(solve), verdictButton(solve, "rejected", { ask, after: open })] : [];
      return workRow(
        [h("p", {}, `${rank}. `, nameTag(name), ` in ${exactTime(time)}`)],
        [...actions, playerButton(player)],
      );
    });
    showWork(list, lines, "Nobody has a time.");
    const more = solvers > rows.length ? `These are the fastest ${rows.length} of ${solvers}. ` : "";
    const note = h(
      "p",
      { class: "muted" },
      `${more}If you watch a replay, its chart becomes practice for you.`,
    );
    showInSheet(dayName(day.date), note, list, h("p", { class: "muted" }, leftOutText(leftOut)));
    return undefined;
  }
  return button({}, () => act(open), "Results");
}

/** @import {Catalogue, PinnedBatch, PlannedDay, PlannedDays} from "wire" */
import { daysAfter } from "../../lib/dates.js";
import { button, h, setText } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { billingText, creditText } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { ChartBatch } from "../../ui/chart_batch.js";
import { creditButton, dayName, pathOf, previewButton, resultsButton } from "./day_sheets.js";
import { act, actionButton, card, drawnFrom, refreshShown } from "./section.js";

/** @returns {import("./section.js").Section} */
export function calendarSection() {
  const [table, note] = [h("ol", { class: "days" }), h("p", { class: "muted" })];
  let [first, shownFirst] = ["", ""];
  const refresh = drawnFrom(
    () => `/calendar?first=${first}`,
    async (/** @type {PlannedDays} */ { today, time_zone: zone, days }) => {
      const offered = await catalogue();
      const dates = [...new Set(days.map(({ date }) => date))];
      const row = (/** @type {string} */ date) =>
        h(
          "li",
          { "data-date": date },
          h("h3", {}, dayName(date), " ", date === today && h("span", { class: "tag" }, "Today")),
          ...days.filter((day) => day.date === date).map((day) => dayCell(day, today, offered)),
        );
      shownFirst = dates[0];
      table.replaceChildren(...dates.map(row));
      setText(note, `Days turn at midnight in ${zone}. A day can be changed until someone starts it.`);
    },
  );
  /** @param {string} label @param {number} weeks */
  const mover = (label, weeks) =>
    button(
      {},
      () =>
        act(async () => {
          first = daysAfter(shownFirst, 7 * weeks);
          return undefined;
        }),
      label,
    );
  const moving = h("div", { class: "row" }, mover("← Earlier", -1), mover("Later →", 1));
  return { elements: [batchCard(), card("Both dailies", note, moving, table)], refresh };
}

function batchCard() {
  const first = h("input", { type: "date" });
  const author = h("input", { maxlength: 80, autocomplete: "off", dir: "auto" });
  const evenIfSeen = h("input", { type: "checkbox" });
  const notes = h("div", { class: "stack", role: "status" });
  const form = h(
    "form",
    {},
    h(
      "p",
      { class: "muted" },
      "Each chart goes to the next free day: Sto-stone to the daily, and any other genre to the variety daily. They become practice for you.",
    ),
    h(
      "div",
      { class: "row" },
      h("label", { class: "field grow" }, "First day, if not tomorrow", first),
      h("label", { class: "field grow" }, "Author, if a chart names none", author),
    ),
    h("label", { class: "check" }, evenIfSeen, "Allow charts that players have had"),
  );
  new ChartBatch(form, "Pin them", async ({ text, accept_variant }, file) => {
    const batch = {
      text,
      accept_variant,
      first: first.value || null,
      author: author.value,
      even_if_seen: evenIfSeen.checked,
    };
    /** @type {PinnedBatch} */
    const { charts, skipped } = await api("/admin/calendar", batch);
    notes.append(...skipped.map((why) => h("p", { class: "notice" }, file ? `${file}: ${why}` : why)));
    await refreshShown().catch(() => {});
    return charts.filter((chart) => chart.is_new).length;
  });
  form.append(notes);
  for (const start of ["submit", "change", "drop"])
    form.addEventListener(start, () => notes.replaceChildren());
  return h("details", { class: "card" }, h("summary", {}, "Pin charts"), form);
}

/**
 * @param {PlannedDay} day
 * @param {string} today
 * @param {Catalogue} offered
 */
function dayCell(day, today, offered) {
  const { track, date, billing, has_chart: hasChart, is_pinned: isPinned, can_change: canChange } = day;
  const absent = date < today ? "No chart" : "To be generated";
  const source = isPinned ? "Pinned" : hasChart ? "Generated" : absent;
  const unpin = actionButton("Unpin", {
    path: `${pathOf(day)}/unpin`,
    ask: ["Unpin this chart?", "It is not kept, and the day gets a generated one."],
    done: "Unpinned.",
  });
  return h(
    "div",
    { class: isPinned ? "day pinned" : "day", "data-track": track },
    h("p", { class: "credit" }, creditText(billing)),
    h(
      "p",
      {},
      hasChart || date >= today
        ? billingText(billing, offered)
        : track === "daily"
          ? "The daily"
          : "The variety daily",
    ),
    h("p", { class: "muted" }, source, !canChange && hasChart && `, ${counted(day.solvers, "solver")}`),
    h(
      "div",
      { class: "row" },
      hasChart && previewButton(day, date >= today),
      isPinned && canChange && creditButton(day),
      isPinned && canChange && unpin,
      day.solvers > 0 && resultsButton(day),
    ),
  );
}

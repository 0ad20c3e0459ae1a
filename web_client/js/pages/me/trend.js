import { h, svg } from "../../lib/dom.js";

/**
 * @typedef {object} Trend
 * @property {string} summary What the line says, in a sentence.
 * @property {{when: string, value: number}[]} points In order, and evenly spaced.
 * @property {{value: number, label: string}} baseline Always in view.
 * @property {(value: number) => string} text
 * @property {(value: number) => number} [scale]
 * @property {string} heading Of the values, in the table.
 */

/**
 * A line over time, with the same figures as a table.
 * @param {Trend} trend
 */
export function trendFigure({ summary, points, baseline, text, scale = (value) => value, heading }) {
  const values = points.map(({ value }) => value);
  const [least, most] = [Math.min, Math.max].map((pick) => pick(baseline.value, ...values));
  /** @param {number} value */
  const y = (value) =>
    most === least ? 50 : (100 * (scale(most) - scale(value))) / (scale(most) - scale(least));
  const spots = values.map(
    (value, index) => `${values.length > 1 ? (100 * index) / (values.length - 1) : 50} ${y(value)}`,
  );
  const line = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": `A plot. ${summary}` },
    svg("path", { class: "baseline", d: `M0 ${y(baseline.value)}H100` }),
    svg("path", { d: `M${spots.join("L")}` }),
    svg("path", {
      class: "dots",
      d: spots
        .slice(-40)
        .map((spot) => `M${spot}h0`)
        .join(""),
    }),
  );
  // An extreme's label gives way to the baseline's.
  const extremes = [least, most].filter((value) => Math.abs(y(value) - y(baseline.value)) > 14);
  const ticks = [baseline, ...extremes.map((value) => ({ value, label: text(value) }))].map(
    ({ value, label }) => {
      const tick = h("span", {}, label);
      tick.style.top = `${y(value)}%`;
      return tick;
    },
  );
  const ends = [...new Set([points[0].when, points[points.length - 1].when])];
  const rows = points.map(({ when, value }) => h("tr", {}, h("td", {}, when), h("td", {}, text(value))));
  return h(
    "div",
    { class: "trend stack" },
    h("p", {}, summary),
    h(
      "div",
      { class: "trend-plot" },
      h("div", { class: "ticks muted", "aria-hidden": "true" }, ...ticks),
      line,
      h(
        "div",
        { class: "row spread muted ends", "aria-hidden": "true" },
        ...ends.map((end) => h("span", {}, end)),
      ),
    ),
    h(
      "details",
      {},
      h("summary", {}, "As a table"),
      h(
        "table",
        {},
        h("thead", {}, h("tr", {}, h("th", {}, "When"), h("th", {}, heading))),
        h("tbody", {}, ...rows.reverse()),
      ),
    ),
  );
}

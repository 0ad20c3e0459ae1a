/** @import {Catalogue} from "wire" */
/** @import {Model} from "./model.js" */
import { button, byId, h } from "../lib/dom.js";
import { exactTime, sizeText } from "../lib/format.js";
import { goSolo } from "../ui/going.js";
import { copyChartLink, raceOnChart } from "./export.js";

/**
 * The panel of a solo game: what this is, and afterwards where to go next.
 * @param {Model} model
 * @param {Catalogue} catalogue
 */
export function showAlone({ room }, { charts }) {
  const { solo, chart, phase, results } = room;
  const panel = byId("alone");
  panel.hidden = !solo;
  if (!solo) return;
  const index = charts.findIndex((listed) => solo.kind === "collection" && listed.id === solo.key);
  const [listed, next] = index < 0 ? [] : charts.slice(index);
  const time = results[0]?.time_ms;
  const over = phase === "finished";

  let words = solo.practice ? "Practice: this solve is not timed." : "The clock is running.";
  if (over && time == null) words = "You gave up.";
  else if (over && solo.practice) words = "Solved, as practice.";
  else if (time != null) words = `Solved in ${exactTime(time)}.${listed ? " That is your record." : ""}`;

  const onward = listed
    ? next &&
      button({ class: "primary" }, () => goSolo({ source: "collection", id: next.id }), `Next: ${next.title}`)
    : button(
        { class: "primary" },
        () => goSolo({ source: "fresh", genre: chart.genre, size: chart.size, difficulty: chart.difficulty }),
        "Another chart",
      );
  const afterwards = [
    onward,
    button({}, () => raceOnChart(room), "Race friends on it"),
    button({}, () => copyChartLink(room), "Copy chart link"),
  ];
  panel.classList.toggle("over", over);
  panel.replaceChildren(
    h("h2", {}, listed ? `${index + 1}. ${listed.title}` : "Endless"),
    h(
      "p",
      { class: "muted" },
      `${sizeText(chart.size)}, ${chart.difficulty}${listed?.teaches ? `. Teaches: ${listed.teaches.toLowerCase()}.` : ""}`,
    ),
    h("p", { class: time == null ? null : "notice" }, words),
    h("div", { class: "stack" }, ...(over ? afterwards : []).filter((choice) => choice !== undefined)),
    h("a", { href: "/solo" }, "All charts"),
  );
}

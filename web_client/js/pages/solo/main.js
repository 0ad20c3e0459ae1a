/** @import {ChartListing, ChartProgress, CollectionProgress} from "wire" */
import { button, byId, h } from "../../lib/dom.js";
import { exactTime, sizeText } from "../../lib/format.js";
import { prefs } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { catalogue } from "../../ui/catalogue.js";
import { showErrorPage } from "../../ui/errors.js";
import { FIRST_ATTEMPT_TERMS, isNew } from "../../ui/first_attempt.js";
import { FreshChooser } from "../../ui/fresh_chooser.js";
import { setUpLayout } from "../../ui/layout.js";
import { mosaic } from "../../ui/mosaic.js";
import { enterRace, enterSolo } from "../../ui/navigate.js";
import { setUpOwnChart } from "../../ui/own_chart.js";

const FIRST_CHARTS = 6;

let genre = "";
setUpLayout({ genre: () => genre });
setUpOwnChart(byId("own-chart", HTMLFormElement), "Play it alone");
const { genres, charts } = await catalogue();
const fresh = new FreshChooser(
  byId("fresh"),
  genres,
  (endless) => {
    prefs.save({ endless });
    followGenre();
  },
  matchMedia("(min-width: 46rem)").matches,
);
fresh.show(prefs.load().endless);
followGenre();
byId("endless").onsubmit = (event) => {
  event.preventDefault();
  enterSolo(fresh.value);
};

function followGenre() {
  genre = fresh.value.genre ?? "";
  byId("how").setAttribute("href", `/learn?genre=${genre}`);
}

/** @param {ChartProgress} progress */
function standing({ record_ms: record, solved, started, seen }) {
  if (record !== null) return `✓ ${exactTime(record)}`;
  return solved ? "✓ Solved" : started ? "Begun" : seen ? "Practice" : "New";
}

/**
 * @param {ChartListing} chart
 * @param {number} index
 * @param {ChartProgress} progress
 */
function card({ id, title, size, difficulty, teaches }, index, progress) {
  const chart = /** @type {const} */ ({ source: "collection", id });
  return h(
    "li",
    { class: progress.solved ? "card solved" : "card" },
    button(
      { class: "open", "aria-describedby": isNew(progress) && "terms" },
      () => enterSolo(chart, { termsShown: true }),
      h("span", { class: "cover" }, mosaic(id), h("span", { class: "number" }, String(index + 1))),
      h("strong", {}, title),
      h("span", { class: "muted" }, `${sizeText(size)}, ${difficulty}`),
      teaches && h("span", { class: "muted" }, `Teaches: ${teaches.toLowerCase()}`),
    ),
    h(
      "div",
      { class: "row spread" },
      h("span", { class: "standing" }, standing(progress)),
      button({ class: "link", "aria-label": `Race on ${title}` }, () => enterRace({ chart }), "Race"),
    ),
  );
}

/** @param {CollectionProgress} progress */
function showCollection(progress) {
  const cards = charts.map((chart, i) => card(chart, i, progress.charts[chart.id]));
  const sections = genres.flatMap(({ id, name }) => [
    h("h2", {}, id === charts[0].genre ? `More ${name}` : name),
    h("ol", { class: "collection" }, ...cards.filter((_, i) => i >= FIRST_CHARTS && charts[i].genre === id)),
  ]);
  byId("terms").textContent = FIRST_ATTEMPT_TERMS;
  byId("terms").hidden = !Object.values(progress.charts).some(isNew);
  byId("first-charts").replaceChildren(...cards.slice(0, FIRST_CHARTS));
  byId("later-charts").replaceChildren(...sections);
  const solved = charts.filter((chart) => progress.charts[chart.id].solved).length;
  byId("tally").textContent = `${solved} of ${charts.length} solved.`;
}

const refresh = () => api("/collection").then(showCollection, showErrorPage);
// The Back button may bring this page out of the browser's cache, with an old list.
addEventListener("pageshow", (event) => event.persisted && refresh());
refresh();

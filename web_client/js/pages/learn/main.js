/** @import {Lesson, Techniques} from "wire" */
import { byId, h, setText } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { catalogue } from "../../ui/catalogue.js";
import { toastError } from "../../ui/dialogs.js";
import { showErrorPage } from "../../ui/errors.js";
import { FIRST_ATTEMPT_TERMS, isNewChart } from "../../ui/first_attempt.js";
import { thumbnail } from "../../ui/fresh_chooser.js";
import { setUpLayout } from "../../ui/layout.js";
import { enterSolo } from "../../ui/navigate.js";
import { figure } from "../../ui/picture.js";
import { techniqueParts } from "../../ui/technique.js";
import { setUpWalkthrough } from "./walkthrough.js";

const { genres, charts } = await catalogue();
const { id } = genres.find(({ id }) => id === new URLSearchParams(location.search).get("genre")) ?? genres[0];
setUpLayout({ genre: () => id });
for (const genre of genres) {
  const link = { href: `/learn?genre=${genre.id}`, "aria-current": genre.id === id && "page" };
  byId("genres").append(h("a", link, thumbnail(genre), genre.name));
}

byId("genres").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });

/** @param {Lesson} lesson */
function show({ name, rules, credit, example, figures, solved, steps }) {
  setText(byId("title"), `How to play ${name}`);
  setText(byId("credit"), credit);
  byId("rule-list").append(...rules.map((rule) => h("li", {}, rule)));
  byId("figures").append(...figures.map(figure));
  if (solved) setUpWalkthrough(solved, steps);
  // Sto-stone's figures begin with a solved chart of their own.
  if (!example.landing) byId("example").append(figure(example));
}

/** @param {Techniques} listed */
function showTechniques({ techniques }) {
  const cards = techniques.map((technique) =>
    h(
      "li",
      { class: "card stack" },
      h(
        "div",
        { class: "row spread" },
        h("h3", {}, technique.name),
        h("span", { class: "tag" }, technique.grade),
      ),
      ...techniqueParts(technique),
    ),
  );
  byId("technique-list").append(...cards);
  byId("techniques").hidden = false;
}

api(`/lesson?genre=${id}`).then(show, showErrorPage);
api(`/techniques?genre=${id}`).then(showTechniques, toastError);
byId("by-doing").hidden = id !== genres[0].id;

const first = charts.find((chart) => chart.genre === id)?.id ?? "";
byId("try").onclick = () => enterSolo({ source: "collection", id: first }, { termsShown: true });

async function showTerms() {
  setText(byId("terms"), FIRST_ATTEMPT_TERMS);
  if (!(await isNewChart(first).catch(() => true))) setText(byId("terms"), "");
}

addEventListener("pageshow", (event) => event.persisted && showTerms());
showTerms();

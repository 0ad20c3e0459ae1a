/** @import {NewTournament, TournamentLists, TournamentTemplates} from "wire" */
import { button, byId, h } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { goOnce } from "../../ui/navigate.js";
import { keepRefreshed } from "../../ui/polling.js";
import { showTournaments } from "../../ui/tournament_list.js";

const REFRESH_MS = 10_000;
const BLANK = {
  id: "blank",
  summary: "One round to begin with. Add your own charts, or choose from the collection.",
  /** @type {NewTournament} */
  tournament: { title: "Tournament", rounds: [{}] },
};

async function templates() {
  /** @type {TournamentTemplates} */
  const offered = await api("/tournament-templates");
  return [...offered.templates, BLANK];
}

/** @param {string} id */
async function make(id) {
  // A contest's closing time counts from when the templates were fetched, and this page may be days old.
  const { tournament } = (await templates()).find((each) => each.id === id) ?? BLANK;
  return `/t/${(await api("/tournaments", tournament)).code}/manage`;
}

async function showTemplates() {
  const cards = (await templates()).map(({ id, summary, tournament }, index) => {
    const name = id === BLANK.id ? "Blank programme" : tournament.title;
    const look = { class: index ? null : "primary", "aria-label": `Create: ${name}` };
    return h(
      "li",
      { class: "card stack" },
      h("h3", {}, name),
      h("p", { class: "muted" }, summary),
      button(look, () => goOnce(() => make(id)), "Create"),
    );
  });
  byId("templates").replaceChildren(...cards);
}

async function refreshLists() {
  /** @type {TournamentLists} */
  const { yours, public: listed } = await api("/tournaments?yours");
  showTournaments(byId("yours"), yours);
  showTournaments(byId("public"), listed);
  byId("lists").hidden = !yours.length && !listed.length;
}

setUpLayout();
keepRefreshed(refreshLists, REFRESH_MS);
showTemplates().catch(showErrorPage);

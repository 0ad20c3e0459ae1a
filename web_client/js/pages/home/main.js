/** @import {DailySummary, Listing, PublicRooms, TournamentLists} from "wire" */
import { byId, h, keyedList, setText } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { prefs } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { billingText } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { setUpLayout } from "../../ui/layout.js";
import { mosaic } from "../../ui/mosaic.js";
import { enterRace } from "../../ui/navigate.js";
import { setUpOwnChart } from "../../ui/own_chart.js";
import { nameTag } from "../../ui/person.js";
import { keepRefreshed } from "../../ui/polling.js";

const REFRESH_MS = 4000;

setUpLayout();
byId("newcomer").hidden = prefs.load().guided;
byId("create").onclick = () => enterRace({});
setUpOwnChart(byId("own-chart", HTMLFormElement), "Race it");
Promise.all([import("./showcase.js"), fetch("/showcase.json").then((response) => response.json())]).then(
  ([{ playShowcase }, example]) => playShowcase(byId("showcase"), example),
  () => byId("showcase").remove(),
);
byId("quick").onclick = () => location.assign("/quick");

const offered = await catalogue();
const links = offered.genres.map(({ id, name }) => h("a", { href: `/learn?genre=${id}` }, name));
byId("tilings").append(...links.map((link) => h("li", {}, link)));
// A browser's own lazy loading reaches far down the page, and a race does not need the pictures.
new IntersectionObserver((sightings, observer) => {
  if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
  observer.disconnect();
  for (const [index, link] of links.entries()) link.prepend(mosaic(offered.genres[index].id));
}).observe(byId("tilings"));
const showRooms = keyedList(byId("public-rooms"), (code) => {
  const [host, facts, link] = [nameTag(), h("span", { class: "muted" }), h("a")];
  return {
    element: h("li", {}, h("span", { class: "name" }, host), facts, link),
    /** @param {Listing} room */
    update({ host: name, phase, chart, racers, rated }) {
      const open = phase === "lobby" || phase === "finished";
      setText(host, name ?? code);
      setText(facts, `${counted(racers, "racer")}, ${billingText(chart, offered)}${rated ? ", rated" : ""}`);
      setText(link, open ? "Join" : "Watch");
      link.href = open ? `/r/${code}` : `/r/${code}/watch`;
    },
  };
});

async function refreshRooms() {
  /** @type {PublicRooms} */
  const { rooms, yours } = await api("/rooms");
  byId("unfinished").hidden = !yours;
  byId("back").setAttribute("href", `/r/${yours}`);
  showRooms(rooms.map((room) => [room.code, room]));
  byId("no-rooms").hidden = rooms.length > 0;
}

async function refreshDailies() {
  /** @type {DailySummary[]} */
  const [{ billing, solved, streak, resumes }, variety] = await Promise.all([
    api("/daily"),
    api("/daily?track=variety"),
  ]);
  setText(byId("daily"), `${resumes ? "Resume" : "Play"} today's chart`);
  setText(byId("variety"), variety.resumes ? "Resume variety" : "Variety");
  const status = solved ? "You have solved it." : "One chart for everyone, and one attempt each.";
  setText(
    byId("daily-facts"),
    `${billingText(billing, offered)}. ${status}${streak ? ` Streak: ${counted(streak, "day")}.` : ""}`,
  );
}

async function refreshTournaments() {
  /** @type {TournamentLists} */
  const { public: listed } = await api("/tournaments");
  if (!listed.length && byId("tournaments").hidden) return;
  const list = await import("../../ui/tournament_list.js").catch(console.error);
  list?.showTournaments(byId("tournaments"), listed);
}

keepRefreshed(refreshRooms, REFRESH_MS);
keepRefreshed(refreshDailies, 60_000);
keepRefreshed(refreshTournaments, 30_000);

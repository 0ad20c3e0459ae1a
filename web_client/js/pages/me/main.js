/** @import {Game, LinkList, Profile, SentGhosts} from "wire" */
import { byId, h, setText } from "../../lib/dom.js";
import { capitalised, counted, exactTime } from "../../lib/format.js";
import { whyUnlisted } from "../../lib/listing.js";
import { api } from "../../net/api.js";
import { billingText, creditText } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { challengerLines } from "../../ui/challengers.js";
import { confirmed, toast, toastError } from "../../ui/dialogs.js";
import { showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { NameField } from "../../ui/name_field.js";
import { standingText } from "../../ui/person.js";
import { REVIEW_LABELS } from "../../ui/review.js";
import { setUpDevices, showDevices } from "./devices.js";
import { showProgress } from "./progress.js";

const name = byId("name", HTMLInputElement);
const nameField = new NameField(name);
const offered = await catalogue();

/** @param {Game["played"]} played */
function occasion({ kind, key, place, racers, time_ms }) {
  if (kind === "race") return time_ms === null ? `Race of ${racers}` : `Race, ${place} of ${racers}`;
  const daily = { daily: "Daily", variety: "Variety daily" }[kind];
  return daily && key
    ? `${daily} of ${key}`
    : ({ own: "Own chart", link: "Shared chart" }[kind] ?? capitalised(kind));
}

/** @param {Game} game */
function gameRow({ played, rating_change: change }) {
  const { code, round, at, chart, title, time_ms: time, status, review_state: review } = played;
  const when = new Date(at).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  return h(
    "li",
    {},
    h("span", { class: "muted time" }, when),
    h(
      "span",
      { class: "grow game" },
      h("a", { href: `/r/${code}/${round}` }, title ? h("bdi", {}, title) : occasion(played)),
      h(
        "span",
        { class: "muted" },
        Boolean(title) && `${occasion(played)}, `,
        billingText({ ...chart, difficulty: null }, offered),
      ),
      review ? h("span", { class: "tag" }, REVIEW_LABELS[review]) : null,
    ),
    change !== null && h("span", { class: "tag time" }, `${change < 0 ? "−" : "+"}${Math.abs(change)}`),
    h(
      "span",
      { class: "time" },
      time === null ? (status === "solved" ? "Practice" : standingText(played)) : exactTime(time),
    ),
  );
}

/** @param {Profile} profile */
function show(profile) {
  nameField.show(profile.name);
  const figures = {
    [`Rating, from ${counted(profile.rated_races, "race")}`]: profile.rated_races ? profile.rating : "–",
    "Games played": profile.games,
    "Daily streak, either chart": profile.streak,
    "Longest streak, either chart": profile.longest_streak,
    "Sto-stone streak": profile.streaks.daily,
    "Variety streak": profile.streaks.variety,
  };
  byId("figures").replaceChildren(
    ...Object.entries(figures).map(([label, value]) =>
      h("div", { class: "card" }, h("dt", { class: "muted" }, label), h("dd", {}, String(value))),
    ),
  );
  byId("unlisted").textContent = whyUnlisted(profile.races_until_listed);
  byId("unlisted").hidden = !profile.races_until_listed;
  byId("history").replaceChildren(...profile.history.map(gameRow));
  byId("held").hidden = !profile.history.some(({ played }) => played.review_state === "held");
  showProgress();
  showDevices();
  byId("no-history").hidden = profile.games > 0;
  const records = offered.charts.flatMap(({ id, title }) => {
    const time = profile.records[`collection:${id}`];
    return time === undefined
      ? []
      : h("li", {}, h("span", { class: "name" }, title), h("span", { class: "time" }, exactTime(time)));
  });
  byId("records").replaceChildren(...records);
  byId("no-records").hidden = records.length > 0;
  byId("ghosts").replaceChildren();
  api("/ghosts").then(showGhosts, toastError);
  byId("links").replaceChildren();
  api("/links").then(showLinks, toastError);
}

/** @param {LinkList} list */
function showLinks({ links }) {
  const rows = links.map(({ id, chart, solvers }) =>
    h(
      "li",
      {},
      h(
        "a",
        { class: "name", href: `/chart/${id}` },
        chart.title ? creditText(chart) : billingText(chart, offered),
      ),
      h("span", { class: "muted time" }, counted(solvers, "solver")),
    ),
  );
  byId("links").replaceChildren(...rows);
  byId("no-links").hidden = links.length > 0;
}

/** @param {SentGhosts} sent */
function showGhosts({ ghosts }) {
  const reports = ghosts.flatMap((ghost) => {
    const chart = h("bdi", {}, ghost.title ?? billingText(ghost.chart, offered));
    const link = h("a", { href: `/ghost/${ghost.id}` }, chart, ` in ${exactTime(ghost.time_ms)}`);
    return [h("h3", {}, link), ...challengerLines(ghost)];
  });
  byId("ghosts").replaceChildren(...reports);
  byId("no-ghosts").hidden = ghosts.length > 0;
}

/**
 * @param {string} path
 * @param {object} body
 * @param {string} done
 * @param {(refusal: {message: string}) => void} [refused]
 */
function change(path, body, done, refused = toastError) {
  setText(byId("notice"), "");
  api(path, body).then((profile) => {
    show(profile);
    byId("recovery-link").hidden = true;
    toast(done);
  }, refused);
}

function offerRecovery() {
  const token = location.hash.slice(1);
  if (!token) return;
  history.replaceState(null, "", "/me");
  recover(token);
}

/** @param {string} token */
async function recover(token) {
  const warning = "This browser forgets its present player. Go on only if the link is your own.";
  if (await confirmed("Become the player of this link?", warning, "Recover"))
    change("/me/recover", { token }, "Welcome back.", ({ message }) => {
      setText(byId("notice"), `${message} This browser keeps its player.`);
      scrollTo(0, 0);
    });
}

setUpLayout();
byId("rename").onsubmit = async (event) => {
  event.preventDefault();
  const wanted = await nameField.read();
  if (wanted) change("/me", { name: wanted }, "Saved.");
};
setUpDevices(change);
// An app on a home screen has no address bar in which to open the link.
byId("recover").onsubmit = (event) => {
  event.preventDefault();
  const field = byId("pasted-link", HTMLInputElement);
  recover(field.value.slice(field.value.indexOf("#") + 1).trim());
  field.value = "";
};
byId("delete").onclick = async () => {
  const warning =
    "Your history, records, streak, rating, times and ghosts go for good, as do your links to charts and " +
    "their tables. You leave every group and room, and each of your devices becomes a new player. Races " +
    "that you were in show you as Anonymous. Your links' authors go. A played chart keeps its title, and " +
    "also its author if it was pasted into a game or copied.";
  if (await confirmed("Delete all your data?", warning, "Delete")) change("/me/delete", {}, "Deleted.");
};
api("/me").then((profile) => {
  show(profile);
  addEventListener("hashchange", offerRecovery);
  offerRecovery();
}, showErrorPage);

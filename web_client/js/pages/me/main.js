/** @import {Game, LinkList, LinkOwner, Profile, SentGhosts} from "wire" */
import { dateText } from "../../lib/dates.js";
import { byId, h, setText } from "../../lib/dom.js";
import { capitalised, counted, exactTime, isolated } from "../../lib/format.js";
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
import { isAnother, noteShown, onDoubt, ownApi } from "./identity.js";
import { showProgress } from "./progress.js";

const name = byId("name", HTMLInputElement);
const nameField = new NameField(name);
const offered = await catalogue();
/** @type {Profile | null} */
let present = null;
/** Requests that are on their way, and may make this device another player on purpose. */
let changing = 0;

/** @param {Game["played"]} played */
function occasion({ kind, key, place, racers, time_ms }) {
  if (kind === "race") return time_ms === null ? `Race of ${racers}` : `Race, ${place} of ${racers}`;
  const daily = { daily: "Daily", variety: "Variety daily" }[kind];
  return daily && key
    ? `${daily} of ${dateText(key)}`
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
  present = profile;
  noteShown(profile.id);
  byId("shown-link").hidden = true;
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

/** @param {string} text */
function notify(text) {
  setText(byId("notice"), text);
  scrollTo(0, 0);
}

/**
 * Shows the profile that this device has now, and says so if it had another.
 * @returns {Promise<boolean>} Whether it had.
 */
async function lookAgain() {
  const before = present;
  /** @type {Profile} */
  const profile = await api("/me");
  if (present !== before) return present?.id !== before?.id;
  const wasSignedOut = isAnother(profile.id);
  if (wasSignedOut || !present) show(profile);
  if (wasSignedOut)
    notify(
      "This device was signed out, and now has the profile below. " +
        "Unless the earlier profile was deleted, a recovery link from one of its devices brings it back.",
    );
  return wasSignedOut;
}

/**
 * @param {() => Promise<Profile>} request
 * @param {string} done
 */
async function showAnswer(request, done) {
  setText(byId("notice"), "");
  changing++;
  try {
    show(await request());
    toast(done);
  } finally {
    changing--;
  }
}

/**
 * @param {string} path
 * @param {object} body
 * @param {string} done
 */
function change(path, body, done) {
  showAnswer(() => ownApi(path, body), done).catch(toastError);
}

function offerRecovery() {
  const token = location.hash.slice(1);
  if (!token) return;
  history.replaceState(null, "", "/me");
  recover(token);
}

/** @param {string} token */
async function recover(token) {
  try {
    /** @type {LinkOwner} */
    const owner = await api("/me/recover/check", { token });
    if (owner.is_you) return notify("That link is for this profile, so there is nothing to recover.");
    const title = owner.name ? `Become ${isolated(owner.name)}?` : "Become a player with no name?";
    const warning = [
      `This link's player has played ${counted(owner.games, "game")}.`,
      (present?.name || present?.games) &&
        `This device is then no longer ${present.name ? isolated(present.name) : "the player that it is now"}.`,
      "Go on only if the link is your own.",
    ];
    if (await confirmed(title, warning.filter(Boolean).join(" "), "Recover"))
      await showAnswer(() => api("/me/recover", { token }), "Welcome back.");
  } catch (refusal) {
    notify(`${/** @type {Error} */ (refusal).message} This browser keeps its player.`);
  }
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
    "Your history, records, streak, rating, times and ghosts are deleted for good, and so are the links " +
    "that you made to charts, with their tables of times. You leave every group and room, and each of your " +
    "devices becomes a new player. Races that you were in show you as Anonymous. Replays still show the " +
    "titles of your charts. If you gave a chart an author's name, that name stays where the chart was " +
    "pasted into a game or copied.";
  if (await confirmed("Delete all your data?", warning, "Delete")) change("/me/delete", {}, "Deleted.");
};
// A download cannot show a refusal, so the question is asked first.
byId("export").onclick = (event) => {
  event.preventDefault();
  ownApi("/me/name").then(() => location.assign("/api/me/export"), toastError);
};
onDoubt(lookAgain);
lookAgain().then(() => {
  for (const type of ["focus", "visibilitychange"])
    addEventListener(type, () => document.hidden || changing || lookAgain().catch(console.error));
  addEventListener("hashchange", offerRecovery);
  offerRecovery();
}, showErrorPage);

/** @import {DailySummary, DailyStandings, GroupList} from "wire" */

import { dayText } from "../../lib/dates.js";
import { byId, h, setText } from "../../lib/dom.js";
import { exactTime } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { billingText, creditText, showFacts } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { dailyResult, readyToShare, resultText, shareResult } from "../../ui/daily_result.js";
import { toast, toastError } from "../../ui/dialogs.js";
import { showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { ensureName } from "../../ui/name_dialog.js";
import { NameField } from "../../ui/name_field.js";
import { goOnce, newRoom } from "../../ui/navigate.js";
import { nameTag } from "../../ui/person.js";
import { keepRefreshed } from "../../ui/polling.js";
import { startLabel } from "../../ui/practice.js";
import { reviewText } from "../../ui/review.js";
import { sendGhost } from "../../ui/share_round.js";
import { showCalendar } from "./calendar.js";
import { showLeaders } from "./leaders.js";
import { termsText } from "./terms.js";

const REFRESH_MS = 4000;

let genre = "";
setUpLayout({ genre: () => genre });
const offered = await catalogue();
const name = byId("name", HTMLInputElement);
const nameField = new NameField(name);
let shown = "";

async function refresh() {
  /** @type {DailySummary} */
  const daily = await api(`/daily${location.search}`);
  /** @type {DailyStandings} */
  const board = await api(`/daily/leaderboard?track=${daily.track}&date=${daily.date}`);
  const state = JSON.stringify([{ ...daily, now: 0 }, board]);
  if (state === shown) return daily;
  shown = state;
  nameField.refresh();
  showAttempt(daily, board);
  showCalendar(daily);
  showLeaders(board, daily.solved);
  const next = new Date(daily.next_at).toLocaleString(undefined, {
    weekday: "long",
    hour: "numeric",
    minute: "2-digit",
  });
  setText(byId("next"), `Next chart: ${next}, your time`);
  return daily;
}

/** @param {DailySummary} promised As the page showed it at the press. Midnight or another tab may be ahead. */
async function start({ track, date, practice, resumes }) {
  const latest = await refresh();
  if (latest.date !== date || (latest.practice && !practice)) {
    toast(latest.date === date ? termsText(latest) : "A new day has begun, with a new chart.");
    return false;
  }
  const body = practice || resumes ? {} : { name: await nameField.read() };
  return body.name !== "" && newRoom(`/daily/start?track=${track}&date=${date}`, body);
}

/**
 * @param {DailySummary} daily
 * @param {DailyStandings} board
 */
function showAttempt(daily, board) {
  const { track, date, billing, practice, resumes, review_state: review } = daily;
  const { you, solvers, percentile } = board;
  const result = dailyResult(daily, board, offered);
  byId("league").setAttribute("href", `/league?track=${track}`);
  byId("attempt").hidden = false;
  byId(`track-${track}`).ariaCurrent = "page";
  genre = billing.genre;
  byId("how").setAttribute("href", `/learn?genre=${genre}`);
  setText(byId("date"), dayText(date, { weekday: "long", day: "numeric", month: "long" }));
  showFacts(byId("billing"), [creditText(billing), billingText(billing, offered)]);
  const beaten = percentile ? `, faster than ${percentile}% of the others` : "";
  setText(
    byId("standing"),
    you ? `${exactTime(you.time_ms)}: number ${you.rank} of ${solvers}${beaten}.` : "",
  );
  setText(byId("review"), review ? reviewText(review, "the leaderboard and your streak") : "");
  const nameless = you && !daily.name ? " To be listed by name, open Menu, then Profile." : "";
  setText(byId("terms"), you ? `You have solved this chart.${nameless}` : termsText(daily));

  byId("name-field").hidden = name.disabled = practice || resumes;
  byId("start").hidden = Boolean(you);
  setText(byId("start"), startLabel(daily));
  byId("attempt").onsubmit = (event) => {
    event.preventDefault();
    goOnce(() => start(daily));
  };

  byId("sharing").hidden = !you;
  byId("analysis-link").hidden = !you?.code;
  byId("analysis-link").setAttribute("href", `/r/${you?.code}/1`);
  if (!you || !result) return;
  readyToShare();
  setText(byId("share-line"), resultText(result));
  byId("share").onclick = () => shareResult(result);
  byId("send-ghost").onclick = () => sendGhost({ code: you.code ?? "", round: 1 });
}

/** @param {GroupList} list */
function showGroups({ groups }) {
  const links = Object.entries(groups).map(([id, title]) =>
    h("a", { href: `/groups/${id}` }, nameTag(title)),
  );
  byId("groups").replaceChildren(...links);
}

byId("new-group").onsubmit = (event) => {
  event.preventDefault();
  const title = byId("group-title", HTMLInputElement).value;
  goOnce(async () => {
    const named = await ensureName("The group's members see this name.");
    return named && `/groups/${(await api("/groups", { title })).id}`;
  });
};
keepRefreshed(refresh, REFRESH_MS, showErrorPage);
api("/groups").then(showGroups, (refusal) => {
  if (refusal.code === "no-identity") byId("no-cookie").hidden = false;
  else toastError(refusal);
});

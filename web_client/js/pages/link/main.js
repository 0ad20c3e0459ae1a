/** @import {LinkInfo} from "wire" */

import { byId, setText } from "../../lib/dom.js";
import { counted, exactTime } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { billingText, showFacts } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { toast } from "../../ui/dialogs.js";
import { showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { leftOutText } from "../../ui/left_out.js";
import { ensureName } from "../../ui/name_dialog.js";
import { goOnce, newRoom } from "../../ui/navigate.js";
import { keepRefreshed } from "../../ui/polling.js";
import { startLabel } from "../../ui/practice.js";
import { reviewText } from "../../ui/review.js";
import { share } from "../../ui/share.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";
import { showTimes, withOwnRow } from "../../ui/times.js";
import { MakersCard } from "./makers_card.js";
import { termsText, warningsText } from "./terms.js";

const REFRESH_MS = 4000;
const id = location.pathname.split("/")[2];
let genre = "";
setUpLayout({ genre: () => genre });
const offered = await catalogue();
const makersCard = new MakersCard(id, show);

async function refresh() {
  /** @type {LinkInfo} */
  const link = await api(`/links/${id}`);
  show(link);
  return link;
}

/** @param {LinkInfo} link */
function show(link) {
  const { chart, attempt, resumes, yours, url } = link;
  genre = chart.genre;
  byId("how").setAttribute("href", `/learn?genre=${genre}`);
  setText(byId("title"), chart.title ?? "An untitled chart");
  setText(byId("author"), chart.author ?? "");
  byId("byline").hidden = !chart.author;
  showFacts(byId("billing"), [billingText(chart, offered)]);
  setText(byId("warnings"), warningsText(link));
  setText(byId("review"), link.review_state ? reviewText(link.review_state, "the table of times") : "");
  setText(byId("terms"), termsText(link));

  const button = byId("start");
  if (byId("parts").hidden) guardAgainstStrayTaps(button);
  byId("parts").hidden = false;
  setText(button, startLabel({ resumes, practice: Boolean(attempt.practice) }));
  button.classList.toggle("primary", resumes || !attempt.practice);
  button.onclick = () => goOnce(() => start(link));
  byId("pass-on").hidden = yours;
  byId("pass-on").onclick = byId("copy").onclick = () => share(url);
  makersCard.show(link);
  showTable(link);
}

/** @param {LinkInfo} link */
function showTable({ table: { solvers, top, you, left_out: leftOut }, solved }) {
  const rows = withOwnRow(top, you);
  showTimes(byId("times"), rows, you?.player, solved);
  setText(byId("times-left-out"), leftOutText(leftOut));
  setText(byId("solvers"), solvers ? counted(solvers, "solver") : "");
  byId("no-times").hidden = solvers > 0 || Boolean(leftOutText(leftOut));
  byId("standing").hidden = !you;
  setText(byId("standing"), you ? `${exactTime(you.time_ms)}: number ${you.rank} of ${solvers}.` : "");
}

/** @param {LinkInfo} promised As the page showed it at the press. Another tab may be ahead. */
async function start({ attempt, resumes, stake }) {
  const why =
    "Whoever has this link sees your name and time. Those who have solved it can watch your replay.";
  if (!attempt.practice && !resumes && !(await ensureName(why))) return false;
  const latest = await refresh();
  if (latest.attempt.practice && !attempt.practice) toast(termsText(latest));
  else if (latest.stake && !stake) toast(warningsText(latest));
  else return newRoom("/solo", { chart: { source: "link", id } });
  return false;
}

keepRefreshed(refresh, REFRESH_MS, showErrorPage);

/** @import {GhostInfo} from "wire" */

import { byId, setRows, setText } from "../../lib/dom.js";
import { exactTime, isolated } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { billingText, creditText, showFacts } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { challengerLines } from "../../ui/challengers.js";
import { toast } from "../../ui/dialogs.js";
import { showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { ensureName } from "../../ui/name_dialog.js";
import { goOnce, newRoom } from "../../ui/navigate.js";
import { keepRefreshed } from "../../ui/polling.js";
import { termsText } from "./terms.js";

const REFRESH_MS = 10_000;
const id = location.pathname.split("/")[2];
let genre = "";
setUpLayout({ genre: () => genre });
const offered = await catalogue();

async function refresh() {
  /** @type {GhostInfo} */
  const ghost = await api(`/ghosts/${id}`);
  const { chart, time_ms: time, resumes, sent } = ghost;
  const whose = sent ? "Your" : "Their";
  genre = chart.genre;
  byId("how").setAttribute("href", `/learn?genre=${genre}`);
  setText(byId("title"), titleOf(ghost));
  showFacts(byId("billing"), [
    creditText(chart),
    billingText(chart, offered),
    `${whose} time: ${exactTime(time)}`,
  ]);
  byId("sent").hidden = !sent;
  setRows(byId("challengers"), sent ? challengerLines(sent) : []);
  byId("race").hidden = false;
  setText(byId("terms"), termsText(ghost, offered));
  setText(byId("start"), resumes ? "Resume" : "Start");
  byId("start").onclick = () => goOnce(() => start(ghost));
  return ghost;
}

/** @param {GhostInfo} ghost */
function titleOf({ name, time_ms: time, sent, yours }) {
  if (sent) return "Your ghost";
  if (!yours) return `Can you beat ${isolated(name)}?`;
  return (yours.time_ms ?? time) < time ? `You beat ${isolated(name)}` : `You have raced ${isolated(name)}`;
}

/** @param {GhostInfo} promised As the page showed it at the press. Midnight or another tab may be ahead. */
async function start({ attempt, sent }) {
  if (!sent && !(await ensureName("The ghost's sender sees this name, and how you did."))) return false;
  const latest = await refresh();
  if (attempt.practice || !latest.attempt.practice)
    return newRoom("/solo", { chart: { source: "ghost", id } });
  toast(termsText(latest, offered));
  return false;
}

keepRefreshed(refresh, REFRESH_MS, showErrorPage);

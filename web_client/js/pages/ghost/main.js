/** @import {GhostInfo} from "wire" */
import { byId, setText } from "../../lib/dom.js";
import { exactTime } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { billingText, showFacts } from "../../ui/billing.js";
import { catalogue } from "../../ui/catalogue.js";
import { showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { ensureName } from "../../ui/name_dialog.js";
import { goOnce, newRoom } from "../../ui/navigate.js";

const id = location.pathname.split("/")[2];
let genre = "";

/** @param {GhostInfo} ghost */
async function show({ name, chart, daily, time_ms: time }) {
  genre = chart.genre;
  byId("how").setAttribute("href", `/learn?genre=${genre}`);
  setText(byId("title"), `Can you beat \u2068${name}\u2069?`);
  showFacts(byId("billing"), [billingText(chart, await catalogue()), `Their time: ${exactTime(time)}`]);
  const stakes = daily ? ` This is the daily of ${daily}, and counts as your attempt at it.` : "";
  setText(
    byId("terms"),
    `You get the same chart, and see their progress and drops as if they raced beside you.${stakes}`,
  );
  byId("start").hidden = false;
  byId("start").onclick = () => goOnce(start);
}

async function start() {
  const named = await ensureName("The ghost's sender sees this name beside your time.");
  return named && newRoom("/solo", { chart: { source: "ghost", id } });
}

setUpLayout({ genre: () => genre });
api(`/ghosts/${id}`).then(show, showErrorPage);

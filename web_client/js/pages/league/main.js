/** @import {League, RatingTable} from "wire" */

import { mondayOf } from "../../lib/dates.js";
import { byId, h, setRows, setText } from "../../lib/dom.js";
import { clockTime, counted } from "../../lib/format.js";
import { whyUnlisted } from "../../lib/listing.js";
import { api } from "../../net/api.js";
import { showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { leftOutText } from "../../ui/left_out.js";
import { keepRefreshed } from "../../ui/polling.js";
import { showRanking } from "../../ui/results.js";
import { withOwnRow } from "../../ui/times.js";
import { showLastWinners, weekName, wonRow } from "../../ui/weeks.js";

const REFRESH_MS = 15_000;

async function refresh() {
  const [league, ratings] = await Promise.all([api(`/league${location.search}`), api("/ratings")]);
  showLeague(league);
  showEarlier(league);
  showRatings(ratings);
}

/** @param {League} league */
function showLeague({ track, monday, today, players, top, you, left_out: leftOut }) {
  const isRunning = monday === mondayOf(today);
  setText(byId("week"), weekName(monday, today));
  setText(byId("week-players"), players ? counted(players, "player") : "");
  for (const each of ["daily", "variety"])
    byId(`track-${each}`).setAttribute("href", `/league?track=${each}${isRunning ? "" : `&date=${monday}`}`);
  byId(`track-${track}`).setAttribute("aria-current", "page");
  const rows = withOwnRow(top, you).map((row) => ({
    ...row,
    place: row.rank,
    score: counted(row.days, "day"),
    extra: h("span", { class: "muted time" }, clockTime(row.time_ms)),
  }));
  showRanking(byId("league"), rows, you?.player);
  setText(byId("league-left-out"), leftOutText(leftOut));
  byId("no-league").hidden = players > 0 || Boolean(leftOutText(leftOut));
  setText(
    byId("no-league"),
    isRunning ? "Nobody has a timed solve yet. Be the first." : "Nobody had a timed solve.",
  );
  byId("play").setAttribute("href", `/daily?track=${track}`);
  byId("present").setAttribute("href", `/league?track=${track}`);
  byId("present").hidden = isRunning;
}

/** @param {League} league */
function showEarlier({ track, today, earlier }) {
  const weeks = earlier.map(({ monday, winners, left_out }) => ({
    monday,
    left_out,
    winners: winners.map(({ name }) => name),
    score: winners.length ? counted(winners[0].days, "day") : "",
  }));
  showLastWinners(byId("last-winners"), weeks[0], today);
  const rows = weeks.map(({ monday, winners, score, left_out: leftOut }) =>
    wonRow(weekName(monday, today), `/league?track=${track}&date=${monday}`, winners, score, leftOut),
  );
  setRows(byId("earlier"), rows);
  byId("no-earlier").hidden = rows.length > 0;
}

/** @param {RatingTable} table */
function showRatings({ players, top, you, races_until_listed: left, left_out: leftOut }) {
  setText(byId("rated-players"), players ? counted(players, "player") : "");
  const rows = withOwnRow(top, you).map((row) => ({
    ...row,
    place: row.rank,
    score: String(row.rating),
    extra: h("span", { class: "muted time" }, counted(row.races, "race")),
  }));
  showRanking(byId("ratings"), rows, you?.player);
  setText(byId("ratings-left-out"), leftOutText(leftOut));
  byId("no-ratings").hidden = players > 0;
  setText(byId("unlisted"), whyUnlisted(left));
  byId("unlisted").hidden = !left;
}

setUpLayout();
keepRefreshed(refresh, REFRESH_MS, showErrorPage);

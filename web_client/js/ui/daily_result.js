// A timed daily as others may see it. Nothing here comes from the chart's clues or its answer.

/** @import {Catalogue, DailyStandings, DailySummary} from "wire" */
import { dateText, daysAfter } from "../lib/dates.js";
import { clockTime } from "../lib/format.js";
import { billingText } from "./billing.js";
import { share } from "./share.js";

/** @typedef {NonNullable<ReturnType<typeof dailyResult>>} DailyResult */

/**
 * Null unless the player is in the leaderboard, so a solve that does not count cannot be shared.
 * @param {DailySummary} daily
 * @param {DailyStandings} board
 * @param {Catalogue} catalogue
 */
export function dailyResult({ track, date, today, billing, streak }, { you, solvers }, catalogue) {
  if (!you) return null;
  const isMain = track === "daily";
  return {
    site: document.body.dataset.siteName ?? "",
    title: isMain ? "daily" : "variety daily",
    date,
    chart: billingText({ ...billing, difficulty: null }, catalogue),
    time: clockTime(you.time_ms),
    rank: you.rank,
    solvers,
    // The present streak says nothing of an older day.
    streak: date >= daysAfter(today, -1) ? streak : 0,
    url: `${location.origin}/daily${isMain ? "" : `?track=${track}`}`,
  };
}

/** @param {DailyResult} result */
export function resultText({ site, title, date, chart, time, rank, solvers, streak, url }) {
  const facts = [time, `#${rank} of ${solvers}`, streak > 1 && `${streak}-day streak`];
  return `${site} ${title}, ${dateText(date)} (${chart}) 🪨 ${facts.filter(Boolean).join(" · ")} ${url}`;
}

/** Ahead of the press, since a browser opens its share sheet only for a moment after one. */
export function readyToShare() {
  return import("./share_sheet.js").catch(console.error);
}

/** @param {DailyResult} result */
export async function shareResult(result) {
  const [sheet, text] = [await readyToShare(), resultText(result)];
  await (sheet ? sheet.offer(result, text) : share(text, "Copied. It gives nothing away."));
}

// What a timed daily ends with: the time, the rank, the streak, and Share.

import { dayText } from "../../lib/dates.js";
import { button, byId, h, setText } from "../../lib/dom.js";
import { clockTime, counted } from "../../lib/format.js";
import { addStyles } from "../../lib/styles.js";
import { api } from "../../net/api.js";
import { dailyResult, readyToShare, shareResult } from "../../ui/daily_result.js";
/** @import {Catalogue, DailyStandings, DailySummary, RoomView} from "wire" */
import { leftOutText } from "../../ui/left_out.js";
import { reviewText } from "../../ui/review.js";

const AGAIN_MS = 3000;
const [time, rank, streak] = [1, 2, 3].map(() => h("dd", {}, "…"));
const note = h("p", { class: "muted" });
const share = button({ class: "primary large", disabled: true }, () => {}, "Share");
const card = h(
  "section",
  { id: "daily-finish", class: "card in-race", "aria-label": "Your result", hidden: true },
  h(
    "dl",
    { "aria-live": "polite", "aria-atomic": "true" },
    h("div", {}, h("dt", {}, "Solved in"), time),
    h("div", {}, h("dt", {}, "Rank"), rank),
    h("div", {}, h("dt", {}, "Streak"), streak),
  ),
  share,
  note,
);
let hasAsked = false;
addStyles("daily-finish");
byId("solo-panel").before(card);

/**
 * @param {RoomView} room
 * @param {Catalogue} catalogue
 * @param {"pending" | "counted" | null} review Null while there is nothing to rank.
 */
export function showDailyFinish({ solo, results }, catalogue, review) {
  card.hidden = !review;
  setText(time, clockTime(results[0]?.time_ms ?? 0));
  if (review !== "counted" || hasAsked) return;
  hasAsked = true;
  // By its date, since the day may have turned during the solve.
  showStanding(`?track=${solo?.kind}&date=${solo?.key}`, catalogue);
}

/**
 * @param {string} query
 * @param {Catalogue} catalogue
 */
async function showStanding(query, catalogue) {
  /** @type {[DailySummary, DailyStandings] | null} */
  const answers = await Promise.all([api(`/daily${query}`), api(`/daily/leaderboard${query}`)]).catch(
    () => null,
  );
  // A solve that has just been accepted takes a moment to enter the leaderboard.
  if (!answers || answers[0].review_state === "held" || answers[0].review_state === "pending") {
    setText(note, answers ? "" : "Your rank comes when the server can be reached.");
    setTimeout(showStanding, AGAIN_MS, query, catalogue);
    return;
  }
  const [daily, board] = answers;
  const result = dailyResult(daily, board, catalogue);
  setText(streak, counted(daily.streak, "day"));
  setText(rank, result ? `#${result.rank}` : "None");
  share.hidden = !result;
  if (!result)
    return setText(
      note,
      daily.review_state ? reviewText(daily.review_state, "the leaderboard") : leftOutText(board.left_out),
    );
  rank.append(" ", h("small", {}, `of ${result.solvers}`));
  note.replaceChildren(...(daily.date === daily.today ? [] : afterMidnight(daily)));
  readyToShare();
  share.disabled = false;
  share.onclick = () => shareResult(result);
}

/** @param {DailySummary} daily */
function afterMidnight({ track, date }) {
  const day = dayText(date, { weekday: "long", day: "numeric", month: "long" });
  return [`It counts for ${day}. `, h("a", { href: `/daily?track=${track}` }, "Go to today's chart")];
}

/** @import {Catalogue, ChartListing, OwnReview, RoomView, Solo} from "wire" */
/** @import {GhostRival} from "./ghost_rival.js" */
import { dateText } from "../../lib/dates.js";
import { button, byId, h } from "../../lib/dom.js";
import { exactTime } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { billingText, caveatText, creditText } from "../../ui/billing.js";
import { moreActions } from "../../ui/more_actions.js";
import { enterSolo, goOnce } from "../../ui/navigate.js";
import { OnDemand } from "../../ui/on_demand.js";
import { PACE_TO_COME, paceLine } from "../../ui/pace.js";
import { practiceReason } from "../../ui/practice.js";
import { copyChart, raceOnChart, sendGhost } from "../../ui/share_round.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";
import { celebrate } from "./celebration.js";
import { ownReview, ownReviewText } from "./own_review.js";

const PREFETCH_AFTER_MS = 3000;
/** What a timed solve of each kind counts towards. The other kinds are not reviewed. */
const STAKES = new Map([
  ["daily", "the leaderboard and your streak"],
  ["variety", "the leaderboard and your streak"],
  ["collection", "your records"],
  ["link", "the chart's table of times"],
  ["ghost", "the ghost's results"],
]);

/** @type {() => void} */
let showAgain;
let [linkCheckedIn, isLinkRemoved] = ["", false];
/** @type {string | null} A game at a link keeps none. */
let linkAuthor = null;
const dailyFinish = new OnDemand(
  "your rank",
  () => import("./daily_finish.js"),
  () => showAgain(),
);

/**
 * The panel of a solo game: what this is, and afterwards where to go next.
 * @param {RoomView} room
 * @param {Catalogue} catalogue
 * @param {GhostRival | null} ghost
 */
export function showSoloPanel(room, catalogue, ghost) {
  const { solo, chart, phase } = room;
  const panel = byId("solo-panel");
  panel.hidden = !solo;
  if (!solo) return;
  showAgain = () => showSoloPanel(room, catalogue, ghost);
  if (solo.kind === "link" && phase !== linkCheckedIn) checkLink(solo, phase);
  const index = catalogue.charts.findIndex((listed) => solo.kind === "collection" && listed.id === solo.key);
  const [listed, next] = index < 0 ? [] : catalogue.charts.slice(index);
  const day = isDaily(solo) && dateText(solo.key ?? "");
  const titles = {
    collection: `${index + 1}. ${listed?.title}`,
    daily: `The daily of ${day}`,
    variety: `The variety daily of ${day}`,
    endless: "Endless",
    ghost: "Against a ghost",
    own: "Your own chart",
    link: "A shared chart",
  };
  const lesson = listed?.teaches ? `. Teaches: ${listed.teaches.toLowerCase()}.` : "";
  const over = phase === "finished";
  const time = over && !solo.practice ? (room.results[0]?.time_ms ?? null) : null;
  const review = time === null ? null : STAKES.has(solo.kind) ? ownReview(room, showAgain) : "counted";
  const isRanked = isDaily(solo) && (review === "pending" || review === "counted");
  // During the solve, so that the finish does not wait for it.
  if (isDaily(solo) && !solo.practice) setTimeout(() => dailyFinish.prefetch(), over ? 0 : PREFETCH_AFTER_MS);
  const finish = dailyFinish.get(isRanked);
  finish?.showDailyFinish(room, catalogue, isRanked ? review : null);
  panel.classList.toggle("over", over && !(isRanked && finish));
  const ownTime = over ? room.results[0]?.time_ms : null;
  const beatsGhost = !solo.ghost || (ownTime ?? Infinity) < (ghost?.info?.time_ms ?? 0);
  if (ownTime != null && beatsGhost && (review ?? "counted") === "counted") celebrate(room);
  const [onward, ...others] = over ? afterwards(room, solo, next, review) : [];
  const author = solo.kind === "link" ? linkAuthor : chart.author;
  const about = [
    h("p", { class: "credit" }, creditText({ title: listed ? null : chart.title, author })),
    h("p", { class: "muted" }, billingText(chart, catalogue) + lesson),
    h("p", { class: "notice" }, over ? "" : caveatText(chart)),
  ];
  const state = h("p", { class: over && "notice" }, standing(room, solo, ghost, review));
  const doubt = ownReviewText(STAKES.get(solo.kind) ?? "");
  panel.replaceChildren(
    h("h2", {}, titles[solo.kind]),
    ...(over ? [state, onward] : [...about, state]),
    ...(review ? [review === "counted" ? paceLine(room) : doubt ? h("p", {}, doubt) : PACE_TO_COME] : []),
    ...(over ? [...others, ...about] : []),
    h(
      "a",
      { href: pageOf(solo) },
      isDaily(solo) ? "The daily's page" : hasTable(solo) ? "The chart's page" : "All charts",
    ),
  );
}

/**
 * @param {RoomView} room
 * @param {Solo} solo
 * @param {GhostRival | null} ghost
 * @param {OwnReview["state"] | null} review
 */
function standing({ phase, results }, solo, ghost, review) {
  const time = results[0]?.time_ms;
  const reason = practiceReason(solo.why_practice);
  const gone = ghost?.gone && "The ghost is gone: it expired, or its player was deleted.";
  const practice = `Practice, ${solo.ghost ? "which sets no record" : "and not timed"}: ${reason}.`;
  const running = solo.practice ? practice : "The clock is running.";
  const unranked = isDaily(solo) ? " It has no rank, and leaves your streak as it was." : "";
  const solved = solo.practice
    ? `Solved${solo.ghost ? ` in ${exactTime(time ?? 0)}` : ""}, as practice: ${reason}.${unranked}`
    : `Solved in ${exactTime(time ?? 0)}.${solo.kind === "collection" && review === "counted" ? " That is your record." : ""}`;
  const over = phase === "finished";
  const verdict =
    over && (review ?? "counted") === "counted" && ghost?.info && duelText(time, ghost.info.time_ms);
  return [over ? (time == null ? "You gave up." : solved) : running, verdict, gone].filter(Boolean).join(" ");
}

/**
 * @param {number | null | undefined} time
 * @param {number} ghostTime
 */
function duelText(time, ghostTime) {
  if (time == null) return "The ghost won.";
  if (time === ghostTime) return "You tied with the ghost.";
  return `${time < ghostTime ? "You beat the ghost" : "The ghost won"} by ${exactTime(Math.abs(time - ghostTime))}.`;
}

/**
 * @param {RoomView} room
 * @param {Solo} solo
 * @param {ChartListing | undefined} next
 * @param {OwnReview["state"] | null} review
 */
function afterwards(room, solo, next, review) {
  const { genre, size, difficulty } = room.chart;
  const daily = isDaily(solo);
  // A race on a timed daily, or a link to it, would spoil it for the guests.
  const mayPassOn = !daily || Boolean(solo.practice);
  const onward = next
    ? button(
        { class: "primary" },
        () => enterSolo({ source: "collection", id: next.id }),
        `Next: ${next.title}`,
      )
    : button(
        { class: "primary" },
        () => enterSolo({ source: "fresh", genre, size, difficulty }),
        "A fresh chart",
      );
  guardAgainstStrayTaps(onward);
  return [
    hasTable(solo)
      ? h(
          "a",
          // Share is the one clear action of a daily that counts.
          {
            class: daily && (review === "pending" || review === "counted") ? "button" : "button primary",
            href: pageOf(solo),
          },
          daily ? "See the leaderboard" : "See the table of times",
        )
      : onward,
    h(
      "div",
      { class: "row after" },
      h("a", { class: "button link", href: `/r/${room.code}/1` }, "Analysis and replay"),
      moreActions(
        byId("solo-panel"),
        review === "counted" && button({}, () => sendGhost(room), "Send a ghost"),
        mayPassOn && button({}, () => raceOnChart(room), "Race friends on it"),
        mayPassOn && solo.kind !== "link" && button({}, () => makeLink(room), "Make a link"),
        button({}, () => copyChart(room), "Copy the chart"),
      ),
    ),
  ];
}

/** @param {Solo} solo */
function isDaily({ kind }) {
  return kind === "daily" || kind === "variety";
}

/** @param {Solo} solo */
function hasTable(solo) {
  return isDaily(solo) || (solo.kind === "link" && !isLinkRemoved);
}

/** @param {Solo} solo */
function pageOf(solo) {
  if (isDaily(solo)) return `/daily?track=${solo.kind}&date=${solo.key}`;
  return hasTable(solo) ? `/chart/${solo.key}` : "/solo";
}

/**
 * A link can be removed, with its table, while someone plays it.
 * @param {Solo} solo
 * @param {string} phase
 */
function checkLink({ key }, phase) {
  linkCheckedIn = phase;
  api(`/links/${key}`)
    .then(({ chart }) => {
      linkAuthor = chart.author;
    })
    .catch(({ code }) => {
      isLinkRemoved = code === "not-found";
      if (isLinkRemoved) linkAuthor = null;
    })
    .then(() => showAgain());
}

/** @param {RoomView} room */
function makeLink({ code, round }) {
  goOnce(async () => `/chart/${(await api(`/rooms/${code}/${round}/link`, {})).id}`);
}

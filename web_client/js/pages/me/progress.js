/** @import {Friends, PaceHistory, RatingHistory} from "wire" */
import { byId, h } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { leftOutText } from "../../ui/left_out.js";
import { nameTag, reportable } from "../../ui/person.js";
import { trendFigure } from "./trend.js";

const FIRST_RATING = 1500;
let showings = 0;

/** Answers that were asked for as another player, before a recovery or a deletion, are dropped. */
export function showProgress() {
  const showing = ++showings;
  /** @type {(place: string, path: string, view: (answer: any) => Node) => Promise<void>} */
  async function fill(place, path, view) {
    const answer = await api(path).catch((refusal) => refusal);
    if (showing !== showings) return;
    byId(place).replaceChildren(answer instanceof Error ? aside(answer.message) : view(answer));
    if (answer.complete === false) await fill(place, path, view);
  }
  fill("rating-trend", "/me/ratings", ratingView);
  fill("pace-trend", "/me/pace", paceView);
  fill("friends", "/me/friends", friendsView);
}

/** @param {RatingHistory} history */
function ratingView({ before, points }) {
  if (!points.length) return aside("Your rating will be plotted here after your first rated race.");
  const now = points[points.length - 1].rating;
  const move = now === before ? "level" : `${now > before ? "up" : "down"} ${Math.abs(now - before)}`;
  const plotted = [{ at: points[0].at, rating: before }, ...points];
  return trendFigure({
    summary: `Now ${now}, ${move} over ${counted(points.length, "rated race")}.`,
    points: plotted.map(({ at, rating }) => ({ when: dateText(at), value: rating })),
    baseline: { value: FIRST_RATING, label: String(FIRST_RATING) },
    text: String,
    heading: "Rating",
  });
}

/** @param {PaceHistory} history */
function paceView({ points, complete }) {
  if (!points.length)
    return aside(
      complete ? "Your pace will be plotted here after your first timed solve." : "Measuring your solves…",
    );
  /** @param {number} speed */
  const text = (speed) => `${speed < 10 ? speed.toPrecision(2) : Math.round(speed)}×`;
  const speeds = points.map(({ speed }) => speed).sort((a, b) => a - b);
  const median = (speeds[(speeds.length - 1) >> 1] + speeds[speeds.length >> 1]) / 2;
  return trendFigure({
    summary: `Typically ${text(median)} the speed of par, over ${counted(points.length, "solve")}.`,
    points: points.map(({ at, speed }) => ({ when: dateText(at), value: speed })),
    baseline: { value: 1, label: "Par" },
    text,
    // Twice as fast and half as fast lie equally far from par.
    scale: Math.log,
    heading: "Speed against par",
  });
}

/** @param {Friends} list */
function friendsView({ friends, left_out: leftOut }) {
  if (!friends.length)
    return aside(leftOutText(leftOut) || "Race someone, and your record against them will be kept here.");
  const headings = ["Against", "Won", "Lost", "Drawn"].map((heading) => h("th", { scope: "col" }, heading));
  const rows = friends.map(({ player, name, won, lost, drawn }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, reportable(nameTag(name), { player })),
      h("td", { class: won > lost && "ahead" }, String(won)),
      h("td", {}, String(lost)),
      h("td", {}, String(drawn)),
    ),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...rows));
  return h("div", {}, table, aside(leftOutText(leftOut)));
}

/** @param {string} text */
function aside(text) {
  return h("p", { class: "muted" }, text);
}

/** @param {number} at */
function dateText(at) {
  return new Date(at).toLocaleDateString(undefined, { dateStyle: "medium" });
}

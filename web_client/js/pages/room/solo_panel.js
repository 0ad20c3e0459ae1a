/** @import {Catalogue, ChartListing, GhostInfo, RoomView, Solo} from "wire" */
import { button, byId, h } from "../../lib/dom.js";
import { exactTime } from "../../lib/format.js";
import { billingText } from "../../ui/billing.js";
import { enterSolo } from "../../ui/navigate.js";
import { copyChart, raceOnChart, sendGhost } from "../../ui/share.js";

const PRACTICE = "you had met this chart, took a hint, or its day is over.";

/**
 * The panel of a solo game: what this is, and afterwards where to go next.
 * @param {RoomView} room
 * @param {Catalogue} catalogue
 * @param {GhostInfo | null} ghost
 */
export function showSoloPanel(room, catalogue, ghost) {
  const { solo, chart, phase } = room;
  const panel = byId("solo-panel");
  panel.hidden = !solo;
  if (!solo) return;
  const index = catalogue.charts.findIndex((listed) => solo.kind === "collection" && listed.id === solo.key);
  const [listed, next] = index < 0 ? [] : catalogue.charts.slice(index);
  const titles = {
    collection: `${index + 1}. ${listed?.title}`,
    daily: `The daily of ${solo.key}`,
    variety: `The variety daily of ${solo.key}`,
    endless: "Endless",
    ghost: "Against a ghost",
  };
  const lesson = listed?.teaches ? `. Teaches: ${listed.teaches.toLowerCase()}.` : "";
  const over = phase === "finished";
  panel.classList.toggle("over", over);
  panel.replaceChildren(
    h("h2", {}, titles[solo.kind]),
    h("p", { class: "muted" }, billingText(chart, catalogue) + lesson),
    h("p", { class: over && "notice" }, standing(room, solo, ghost)),
    h("div", { class: "stack" }, ...(over ? afterwards(room, solo, next) : [])),
    isDaily(solo)
      ? h("a", { href: `/daily?track=${solo.kind}&date=${solo.key}` }, "The daily's page")
      : h("a", { href: "/solo" }, "All charts"),
  );
}

/**
 * @param {RoomView} room
 * @param {Solo} solo
 * @param {GhostInfo | null} ghost
 */
function standing({ phase, results }, solo, ghost) {
  const time = results[0]?.time_ms;
  if (phase !== "finished")
    return solo.practice ? `Practice, and not timed: ${PRACTICE}` : "The clock is running.";
  if (time == null) return "You gave up.";
  if (solo.practice) return `Solved, as practice: ${PRACTICE}`;
  const duel = ghost && (time < ghost.time_ms ? "You beat the ghost by" : "The ghost won by");
  return [
    `Solved in ${exactTime(time)}.`,
    solo.kind === "collection" && "That is your record.",
    ghost && `${duel} ${exactTime(Math.abs(time - ghost.time_ms))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {RoomView} room
 * @param {Solo} solo
 * @param {ChartListing | undefined} next
 */
function afterwards(room, solo, next) {
  const { genre, size, difficulty } = room.chart;
  const daily = isDaily(solo);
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
  return [
    daily
      ? h(
          "a",
          { class: "button primary", href: `/daily?track=${solo.kind}&date=${solo.key}` },
          "See the leaderboard",
        )
      : onward,
    !solo.practice && button({}, () => sendGhost(room), "Send a ghost"),
    // A race on a timed daily would spoil it for the guests.
    (!daily || Boolean(solo.practice)) && button({}, () => raceOnChart(room), "Race friends on it"),
    button({}, () => copyChart(room), "Copy the chart"),
    h("a", { class: "button", href: `/r/${room.code}/1` }, "Replay"),
  ];
}

/** @param {Solo} solo */
function isDaily({ kind }) {
  return kind === "daily" || kind === "variety";
}

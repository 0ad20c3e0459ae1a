/** @import {Replay} from "wire" */
import { button, h, svg } from "../../lib/dom.js";
import { clockTime } from "../../lib/format.js";
import { lookOf, nameTag, standingText, TINTS, tinted } from "../../ui/person.js";
import { endOf } from "./ending.js";

/** For those who share a colour. */
const DASHES = ["none", "7 5", "0.5 5"];
/** With more lines than this, some are picked out and the rest are faint. */
const FEW = 6;
const PODIUM = 3;

/**
 * Each racer's progress over time, with a dot for each drop.
 * @param {Replay} replay
 * @param {string | null} you
 */
export function plot({ drawing, length_ms: length, runs }, you) {
  /** @type {(move: Replay["runs"][0]["moves"][0]) => number[]} */
  const at = (move) => [
    (100 * move.ms) / (length || 1),
    100 - (100 * (move.correct ?? move.decided)) / drawing.cells.length,
  ];
  /** @type {(run: Replay["runs"][0]) => number} */
  const endX = (run) => (100 * endOf(run, length)) / (length || 1);
  const started = runs.filter((run) => run.result.reason !== "absent");
  const lines = started.map((run) => {
    const { result, moves } = run;
    const steps = moves.map(at).map(([x, y]) => `H${x}V${y}`);
    const drops = moves.filter((move) => move.landing).map((move) => `M${at(move)}h0`);
    const line = svg(
      "g",
      {},
      svg("title", {}, result.name),
      svg("path", { d: `M0 100${steps.join("")}H${endX(run)}`, "stroke-dasharray": dashesOf(result.player) }),
      svg("path", { class: "drops", d: drops.join("") }),
    );
    return tinted(line, result.player);
  });
  // Each line ends in its racer's place, so that colour is not all that tells them apart.
  const places = started.map((run) => {
    const { result, moves } = run;
    const last = moves.at(-1);
    const y = last ? at(last)[1] : 100;
    const tag = tinted(
      h("span", { class: "place", title: result.name }, String(result.place)),
      result.player,
    );
    if (result.time_ms === null)
      tag.textContent = result.team ? `T${result.team}` : [...result.name].slice(0, 2).join("");
    // A place would be taken for a level.
    if (result.bot) tag.textContent = result.player.replace("bot-", "C");
    tag.prepend(h("span", { class: "pebble" }));
    tag.style.setProperty("--at", `${y}% auto auto ${endX(run)}%`);
    return tag;
  });
  const keys = started.map(({ result }, index) => {
    const isPicked = started.length <= FEW || index < PODIUM || result.player === you;
    return key(result, [lines[index], places[index]], isPicked);
  });
  const stops = runs
    .filter(({ result }) => result.time_ms === null)
    .map((run) => {
      const when = run.result.reason === "absent" ? "" : ` at ${clockTime(endOf(run, length))}`;
      return h("li", {}, h("bdi", {}, run.result.name), `: ${standingText(run.result).toLowerCase()}${when}`);
    });
  const cursor = svg("path", { class: "now" });
  const label = "Each racer's progress over time";
  return {
    element: svg(
      "svg",
      {
        class: "plot",
        viewBox: "0 0 100 100",
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": label,
      },
      ...lines,
      cursor,
    ),
    places,
    keys,
    stops,
    /** @param {number} ms */
    point: (ms) => cursor.setAttribute("d", `M${(100 * ms) / (length || 1)} 0V100`),
  };
}

/** @param {string} player */
function dashesOf(player) {
  return DASHES[Math.floor(lookOf(player) / TINTS) % DASHES.length];
}

/**
 * A racer in the legend. Pressing it picks their line out, or lets it fade. Pointing at it shows the line too.
 * @param {Replay["runs"][0]["result"]} result
 * @param {Element[]} parts
 * @param {boolean} isPicked
 */
function key({ player, name, place, time_ms: time }, parts, isPicked) {
  const stroke = svg("path", { d: "M2 5H28", "stroke-dasharray": dashesOf(player) });
  const sample = svg("svg", { viewBox: "0 0 30 10", "aria-hidden": "true" }, stroke);
  const words = [time !== null && `${place} `, nameTag(name)];
  const element = button({}, () => pick(!isPicked), sample, h("span", { class: "pebble" }), ...words);
  /** @param {boolean} picked */
  function pick(picked) {
    isPicked = picked;
    element.setAttribute("aria-pressed", String(picked));
    for (const part of parts) part.classList.toggle("faint", !picked);
  }
  element.onpointerenter = element.onpointerleave = ({ type }) => {
    for (const part of parts) part.classList.toggle("pointed", type === "pointerenter");
  };
  pick(isPicked);
  return tinted(element, player);
}

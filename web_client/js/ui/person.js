/** @import {Result} from "wire" */
import { h } from "../lib/dom.js";

const STANDINGS = {
  solving: "Solving",
  solved: "Solved",
  "gave-up": "Gave up",
  "timed-out": "Out of time",
  absent: "Did not start",
  left: "Left",
  removed: "Removed",
  stopped: "Stopped early",
};

/** @param {Pick<Result, "status" | "reason">} racer One who has no time to show. */
export function standingText({ status, reason }) {
  return STANDINGS[reason ?? status];
}

/** Those of base.css. */
export const TINTS = 8;
// Each is its corners, as pairs of digits on a grid from 0 to 8.
const EMBLEMS = [
  "2060828668280602",
  "408808",
  "11717717",
  "40844804",
  "305053838555583835050333",
  "008048",
  "40538365784618250333",
  "008054880834",
  "004380854805",
  "003035858808",
  "022042608264866846280624",
  "605383283505",
];
const LOOKS = 96;

/** @type {Map<string, number>} */
const looks = new Map();

/**
 * Call it before drawing people who are seen together. Those with no `look` from the server get a free one.
 * @param {{id: string, look?: number | null}[]} people
 */
export function assignLooks(people) {
  for (const { id, look } of people) if (look != null) looks.set(id, look);
  const taken = new Set(people.map(({ id }) => looks.get(id)));
  let free = 0;
  for (const { id } of people) {
    if (looks.has(id) || id.startsWith("bot-")) continue;
    while (taken.has(free)) free++;
    looks.set(id, free++);
  }
}

/**
 * Sets `--tint` and `--emblem`, a clip path, which a `.pebble` shows. No two of 96 looks have both in common.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {string} player
 */
export function tinted(element, player) {
  const look = lookOf(player);
  const emblem = EMBLEMS[(look + Math.floor(look / 24)) % EMBLEMS.length];
  const corners = emblem.replace(/(.)(.)/g, (_, x, y) => `,${x * 12.5}% ${y * 12.5}%`);
  element.style.setProperty("--tint", `var(--tint-${look % TINTS})`);
  element.style.setProperty("--emblem", `polygon(${corners.slice(1)})`);
  return element;
}

/**
 * Computers count from the far end. Outside a room, a look follows from the player's id.
 * @param {string} player
 */
export function lookOf(player) {
  const [, level, twin] = player.match(/^bot-(\d)(.?)/) ?? [];
  if (level) return LOOKS - Number(level) - 5 * (Number.parseInt(twin || "a", 36) - 10);
  return (looks.get(player) ?? [...player].reduce((sum, sign) => sum + sign.charCodeAt(0), 0)) % LOOKS;
}

/**
 * Isolated, so that a right-to-left name does not reorder the text around it.
 * @param {string} [name]
 */
export function nameTag(name = "") {
  return h("bdi", { class: "name" }, name);
}

/**
 * Whom a name belongs to, and what beside it can be reported.
 * @typedef {object} Subject
 * @property {string} player
 * @property {{label: string, run: string}[]} [results] Each `run` is `CODE/ROUND`.
 * @property {number} [line] Of the chat.
 * @property {boolean} [isOwn]
 * @property {boolean} [canDelete]
 */

/**
 * Makes a name open `conduct.js`. layout.js listens for it, so a row needs no handler.
 * @param {HTMLElement} tag
 * @param {Subject | false} subject With false, it is a plain name.
 */
export function reportable(tag, subject) {
  const attributes = { role: "button", tabindex: "0", "data-subject": JSON.stringify(subject) };
  // Teams and computers have ids of other shapes.
  const isPerson = subject && /^[a-z2-7]{16}$/.test(subject.player);
  for (const [name, value] of Object.entries(attributes)) {
    if (isPerson) tag.setAttribute(name, value);
    else tag.removeAttribute(name);
  }
  return tag;
}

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
};

/** @param {Pick<Result, "status" | "reason">} racer One who has no time to show. */
export function standingText({ status, reason }) {
  return STANDINGS[reason ?? status];
}

/**
 * A colour that follows a player from list to list.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {string} player
 */
export function tinted(element, player) {
  const hue = [...player].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 360, 0);
  element.style.setProperty("--hue", String((hue * 137) % 360));
  return element;
}

/**
 * Isolated, so that a right-to-left name does not reorder the text around it.
 * @param {string} [name]
 */
export function nameTag(name = "") {
  return h("bdi", { class: "name" }, name);
}

/** @import {Result} from "wire" */
import { h } from "../lib/dom.js";
import { exactTime } from "../lib/format.js";

export const UNFINISHED = {
  solving: "Solving",
  solved: "Solved",
  "gave-up": "Gave up",
  "timed-out": "Out of time",
};

/**
 * A colour that follows a player from list to list.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} player
 */
export function tinted(element, player) {
  const hue = [...player].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 360, 0);
  element.style.setProperty("--hue", String(hue));
  return element;
}

/**
 * Isolated, so that a right-to-left name does not reorder the text around it.
 * @param {string} [name]
 */
export function nameTag(name = "") {
  return h("bdi", { class: "name" }, name);
}

/**
 * @param {HTMLElement} list
 * @param {Result[]} results
 * @param {string | null} you
 */
export function showResults(list, results, you) {
  const rows = results.map(({ player, name, place, time_ms, status }) =>
    h(
      "li",
      { class: place === 1 && time_ms !== null && "winner" },
      h("span", { class: "place" }, time_ms === null ? "–" : String(place)),
      h("span", { class: "name" }, nameTag(name)),
      player === you && h("span", { class: "tag" }, "you"),
      h("span", { class: "time" }, time_ms === null ? UNFINISHED[status] : exactTime(time_ms)),
    ),
  );
  list.replaceChildren(...rows);
}

// The order of the racers' cards, and which of a large field a racer is shown.

/** @import {Standing} from "./ranking.js" */
import { animate } from "../lib/dom.js";
import { ordinal } from "./ranking.js";

/**
 * The leader, and then the others by how near they are placed to the viewer. Of two, the one ahead is first.
 * @param {Standing[]} ranked
 * @param {string | null} you
 */
export function byNearness(ranked, you) {
  const own = ranked.findIndex(({ player }) => player === you);
  return ranked
    .map(({ player }, index) => ({ player, distance: index ? Math.abs(index - own) : 0 }))
    .sort((a, b) => a.distance - b.distance)
    .flatMap(({ player }) => (player === you ? [] : player));
}

/**
 * @param {Standing[]} ranked
 * @param {string | null} you
 */
export function ownPlaceText(ranked, you) {
  const own = ranked.find(({ player }) => player === you);
  const finished = ranked.filter(({ time }) => time !== null).length;
  if (!own || (own.time === null && own.racer.status !== "solving"))
    return `${finished} of ${ranked.length} finished`;
  const joint = ranked.some((other) => other !== own && other.place === own.place) ? "joint " : "";
  const place = `${joint}${ordinal(own.place)} of ${ranked.length}`;
  return finished ? `${finished} finished, you are ${place}` : `You are ${place}`;
}

/**
 * Slides a list's rows to where `change` puts them. A row that is moved would also lose the keyboard's focus.
 * @param {HTMLElement} list
 * @param {() => void} change
 */
export function reorder(list, change) {
  const focused = document.activeElement;
  const rows = /** @type {HTMLElement[]} */ ([...list.children]);
  const before = rows.map((row) => [row.offsetLeft, row.offsetTop, row.offsetWidth]);
  change();
  if (focused instanceof HTMLElement && list.contains(focused)) focused.focus({ preventScroll: true });
  const moves = rows.map((row, i) => [before[i][0] - row.offsetLeft, before[i][1] - row.offsetTop]);
  for (const [i, [x, y]] of moves.entries())
    if (before[i][2] && (x || y))
      animate(rows[i], { translate: [`${x}px ${y}px`, "0 0"] }, { duration: 350, easing: "ease-out" });
}

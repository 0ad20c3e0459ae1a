import { byId, h } from "../lib/dom.js";

const LINES_KEPT = 20;

/**
 * Has a screen reader say something. Each is a new line, so that the same words twice are said twice.
 * @param {string} text
 */
export function announce(text) {
  const log = byId("announcer");
  log.append(h("p", {}, text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

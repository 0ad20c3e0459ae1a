// The ways into a new room.

import { api } from "../net/api.js";
import { toastError } from "./dialogs.js";
import { showBanner } from "./errors.js";

/** @import {NewRoom, NewSolo} from "wire" */
/** @import {Refusal} from "../net/api.js" */

const NOTICEABLE_MS = 800;

let waiting = false;

/**
 * Asks for a room and goes there. A second press meanwhile makes no second room.
 * @param {string} path
 * @param {object} body
 * @param {string} [hash]
 * @param {(refusal: Refusal) => void} [refused]
 */
export function enterRoom(path, body, hash = "", refused = toastError) {
  if (waiting) return;
  waiting = true;
  const slow = setTimeout(
    () => showBanner("Getting the chart. A large one can take a minute…"),
    NOTICEABLE_MS,
  );
  const answered = api(path, body).finally(() => {
    clearTimeout(slow);
    showBanner("");
    waiting = false;
  });
  answered.then(({ code }) => location.assign(`/r/${code}${hash}`), refused);
}

/**
 * @param {NewRoom} wanted
 * @param {(refusal: Refusal) => void} [refused]
 */
export function enterRace(wanted, refused) {
  enterRoom("/rooms", wanted, "#new", refused);
}

/** @param {NewSolo["chart"]} chart */
export function enterSolo(chart) {
  enterRoom("/solo", { chart });
}

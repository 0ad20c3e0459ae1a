// The ways into a new room.

import { api } from "../net/api.js";
import { complain } from "./dialogs.js";
import { showBanner } from "./errors.js";

/** @import {NewRoom, NewSolo} from "wire" */
/** @import {Refusal} from "../net/api.js" */

const NOTICEABLE_MS = 800;

let going = false;

/**
 * Asks for a room and goes there. A second press meanwhile makes no second room.
 * @param {string} path
 * @param {object} body
 * @param {string} [hash]
 * @param {(refusal: Refusal) => void} [refused]
 */
export function go(path, body, hash = "", refused = complain) {
  if (going) return;
  going = true;
  const slow = setTimeout(
    () => showBanner("Getting the chart. A large one can take a minute…"),
    NOTICEABLE_MS,
  );
  const answered = api(path, body).finally(() => {
    clearTimeout(slow);
    showBanner("");
    going = false;
  });
  answered.then(({ code }) => location.assign(`/r/${code}${hash}`), refused);
}

/**
 * @param {NewRoom} wanted
 * @param {(refusal: Refusal) => void} [refused]
 */
export function goRacing(wanted, refused) {
  go("/rooms", wanted, "#new", refused);
}

/** @param {NewSolo["chart"]} chart */
export function goSolo(chart) {
  go("/solo", { chart });
}

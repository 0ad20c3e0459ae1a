// The ways into a new room.

import { api } from "../net/api.js";
import { toastError } from "./dialogs.js";
import { showBanner } from "./errors.js";

/** @import {NewRoom, NewSolo} from "wire" */
/** @import {Refusal} from "../net/api.js" */

const NOTICEABLE_MS = 800;
const LEAVING_MS = 5000;

let waiting = false;
const release = () => {
  waiting = false;
};
// The Back button may bring the page out of the browser's cache, just as it was left.
addEventListener("pagehide", release);

/**
 * Makes something and goes to its page. A second press meanwhile does nothing.
 * @param {() => Promise<string | false>} make Gives the address, or false to stay.
 * @param {(refusal: Refusal) => void} [refused]
 */
export async function goOnce(make, refused = toastError) {
  if (waiting) return;
  waiting = true;
  const address = await make().catch(refused);
  if (!address) return release();
  location.assign(address);
  // Nothing tells a page that the player has stopped the next one from loading.
  setTimeout(release, LEAVING_MS);
}

/**
 * Asks for a room, and gives its address.
 * @param {string} path
 * @param {object} body
 */
export async function newRoom(path, body) {
  const slow = setTimeout(showBanner, NOTICEABLE_MS, "Getting the chart. A large one can take a minute…");
  try {
    return `/r/${(await api(path, body)).code}`;
  } finally {
    clearTimeout(slow);
    showBanner("");
  }
}

/**
 * @param {string} path
 * @param {object} body
 * @param {string} [hash]
 * @param {(refusal: Refusal) => void} [refused]
 */
export function enterRoom(path, body, hash = "", refused = toastError) {
  goOnce(async () => (await newRoom(path, body)) + hash, refused);
}

/**
 * @param {NewRoom} wanted
 * @param {(refusal: Refusal) => void} [refused]
 */
export function enterRace(wanted, refused) {
  enterRoom("/rooms", wanted, "#new", refused);
}

/**
 * @param {NewSolo["chart"]} chart
 * @param {{termsShown?: boolean}} [page] Whether those of a first attempt are beside the button.
 */
export function enterSolo(chart, { termsShown } = {}) {
  goOnce(async () => {
    if (chart?.source === "collection") {
      const terms = await import("./first_attempt.js").catch(console.error);
      // The collection's page has them too.
      if (!terms) return "/solo";
      if (!(await terms.agreesToBegin(chart.id, termsShown))) return false;
    }
    return newRoom("/solo", { chart });
  });
}

// The ways into a new room.

import type { NewRoom } from "wire";
import { t } from "../lib/messages";
import { showBanner, toastError } from "../lib/notices";
import { api, type Refusal } from "./api";

const NOTICEABLE_MS = 800;
const LEAVING_MS = 5000;

type Refused = (refusal: Refusal) => void;

let waiting = false;
const release = () => {
  waiting = false;
};
// The Back button may bring the page out of the browser's cache, just as it was left.
addEventListener("pagehide", release);

/**
 * Makes something and goes to its page. A second press meanwhile does nothing.
 * @param make Gives the address, or false to stay.
 */
export async function goOnce(make: () => Promise<string | false>, refused: Refused = toastError) {
  if (waiting) return;
  waiting = true;
  const address = await make().catch((refusal) => {
    release();
    refused(refusal);
  });
  if (!address) return release();
  location.assign(address);
  // Nothing tells a page that the player has stopped the next one from loading.
  setTimeout(release, LEAVING_MS);
}

/** Asks for a room, and gives its address. */
export async function newRoom(path: string, body: object) {
  const words = t("Getting the chart. A large one can take a minute…");
  const slow = setTimeout(showBanner, NOTICEABLE_MS, "new room", words);
  try {
    return `/r/${(await api<{ code: string }>(path, body)).code}`;
  } finally {
    clearTimeout(slow);
    showBanner("new room");
  }
}

export function enterRoom(path: string, body: object, hash = "", refused?: Refused) {
  return goOnce(async () => (await newRoom(path, body)) + hash, refused);
}

export function enterRace(wanted: NewRoom, refused?: Refused) {
  return enterRoom("/rooms", { last_stretch: true, ...wanted }, "#new", refused);
}

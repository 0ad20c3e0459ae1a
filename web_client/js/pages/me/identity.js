// A device that is signed out becomes a new player without a word, so this page says whom it means.

import { stored } from "../../lib/storage.js";
import { api, Refusal } from "../../net/api.js";

const lastShown = stored("localStorage", "profile", { id: "" });
let shown = lastShown.load().id;
let lookAgain = async () => false;

/** @param {() => Promise<boolean>} look Shows the device's present profile, and says if it is another. */
export function onDoubt(look) {
  lookAgain = look;
}

/**
 * Whether the page last showed someone else, now or on an earlier visit.
 * @param {string} id
 */
export function isAnother(id) {
  return Boolean(shown) && id !== shown;
}

/** @param {string} id */
export function noteShown(id) {
  shown = id;
  lastShown.save({ id });
}

/**
 * Like `api`, but refused unless this device is still the player on show.
 * @param {string} path
 * @param {object} [body]
 */
export async function ownApi(path, body) {
  try {
    return await api(`${path}?as=${shown}`, body);
  } catch (refusal) {
    if (refusal instanceof Refusal && refusal.code === "no-identity" && (await lookAgain()))
      throw new Refusal(refusal.code, "Nothing was done, because this device was signed out.");
    throw refusal;
  }
}

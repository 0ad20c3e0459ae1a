// Ways to hand on a finished round: its chart, a link to it, or a ghost.

/** @import {RoomView} from "wire" */
import { api } from "../net/api.js";
import { toastError } from "./dialogs.js";
import { ownName } from "./name_field.js";
import { enterRace } from "./navigate.js";
import { share } from "./share.js";

/** @typedef {Pick<RoomView, "code" | "round">} Round */

/** @param {Round} round */
export function copyChart({ code, round }) {
  const done = "Copied. It can be pasted on the home page, under “Bring your own chart”.";
  const text = api(`/rooms/${code}/${round}/chart`).then(
    // A puzz.link link has no place for the author.
    (file) => (!file.author && file.link) || JSON.stringify(file),
  );
  share(text, done);
}

/** @param {Round} round */
export function raceOnChart({ code, round }) {
  api(`/rooms/${code}/${round}/chart`).then((file) => enterRace({ chart: JSON.stringify(file) }), toastError);
}

/**
 * For someone who should stay where they are, such as in a room that may race again.
 * @param {Round} round
 */
export function copyLinkToChart({ code, round }) {
  const done =
    "Link copied. Whoever opens it plays this chart, and your profile leads to its table of times.";
  const address = api(`/rooms/${code}/${round}/link`, {}).then(({ url }) => url);
  share(address, done);
}

/** @param {Round} round */
export function sendGhost({ code, round }) {
  const done = "Link copied. Whoever opens it races your run, and your profile shows how they did.";
  async function makeGhost() {
    if (!((await ownName()) || (await askForName()))) throw new Error("A ghost needs your name.");
    return (await api(`/rooms/${code}/${round}/ghost`, {})).url;
  }
  share(makeGhost(), done);
}

async function askForName() {
  const dialog = await import("./name_dialog.js").catch(() => {
    throw new Error("A ghost needs your name. Open Menu, then Profile.");
  });
  return dialog.askForName("Whoever opens your ghost sees this name.");
}

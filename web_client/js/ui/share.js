// What can be handed to a friend.

/** @import {RoomView} from "wire" */
import { copy } from "../lib/clipboard.js";
import { api } from "../net/api.js";
import { toast, toastError } from "./dialogs.js";
import { ownName } from "./name_field.js";
import { enterRace } from "./navigate.js";

/** @typedef {Pick<RoomView, "code" | "round">} Round */

/** @param {string} text */
export async function share(text, done = "Link copied.") {
  // A browser may refuse once the click is a network request ago. The player then copies by hand.
  if (await copy(text)) toast(done);
  else prompt("Copy this:", text);
}

/** @param {string} url */
export function worksOnlyHere(url) {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
}

/** @param {Round} round */
export function copyChart({ code, round }) {
  const done = "Copied. It can be pasted on the home page, under “Bring your own chart”.";
  api(`/rooms/${code}/${round}/chart`).then(
    // A puzz.link link has no place for the author.
    (file) => share((!file.author && file.link) || JSON.stringify(file), done),
    toastError,
  );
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
  api(`/rooms/${code}/${round}/link`, {}).then(({ url }) => share(url, done), toastError);
}

/** @param {Round} round */
export function sendGhost({ code, round }) {
  const done = "Link copied. Whoever opens it races your run, and your profile shows how they did.";
  const send = async () => share((await api(`/rooms/${code}/${round}/ghost`, {})).url, done);
  ownName()
    .then((name) => Boolean(name) || askForName())
    .then((named) => (named ? send() : undefined))
    .catch(toastError);
}

function askForName() {
  return import("./name_dialog.js").then(
    (dialog) => dialog.askForName("Whoever opens your ghost sees this name."),
    () => toast("A ghost needs your name. Open Menu, then Profile."),
  );
}

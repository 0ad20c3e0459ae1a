import { stored } from "./storage.js";

/** Those whose chat this browser hides. */
export const mutes = stored("localStorage", "mutes", { players: /** @type {string[]} */ ([]) });

/** @param {string[]} players */
export function setMuted(players) {
  mutes.save({ players });
  // The browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
}

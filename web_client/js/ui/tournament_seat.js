// Takes a player to each round's room once. After that, the Back button and links lead where they say.

/** @import {TournamentStatus} from "wire" */
import { stored } from "../lib/storage.js";
import { ownRace } from "./tournament_situation.js";

/** @param {string} code */
function lastSeat(code) {
  return stored("sessionStorage", `seat.${code}`, { room: "" });
}

/**
 * The room in which the player is to race now, unless this tab has been there. It is given only once.
 * @param {TournamentStatus} status
 */
export function takeNewSeat(status) {
  const { code, you } = status;
  const room = you?.entrant.presence === "in" && you.room;
  if (!room || lastSeat(code).load().room === room) return null;
  lastSeat(code).save({ room });
  return (ownRace(status)?.status ?? "solving") === "solving" ? room : null;
}

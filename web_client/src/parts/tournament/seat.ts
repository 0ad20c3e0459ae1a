// Takes a player to each round's room once. After that, the Back button and links lead where they say.

import { untracked } from "@preact/signals";
import type { TournamentStatus } from "wire";
import { stored } from "../../lib/storage";
import { isStillSolving, seatOf } from "./status";

/** The room in which the player is to race now, unless this tab has been there. It is given only once. */
export function takeNewSeat(status: TournamentStatus) {
  const [room, last] = [seatOf(status), stored("sessionStorage", `seat.${status.code}`, { room: "" })];
  // Untracked, since callers are effects, and this changes what it reads.
  if (!room || untracked(last.load).room === room) return null;
  last.save({ room });
  return isStillSolving(status) ? room : null;
}

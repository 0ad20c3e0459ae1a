// Takes a player to each round's room once. After that, the Back button and links lead where they say.

import { untracked } from "@preact/signals";
import { stored } from "../../lib/storage";
import type { Follower } from "./follower";
import { isStillSolving, seatOf } from "./status";

/** The room in which the player is to race now, unless this tab has been there. It is given only once. */
export function takeNewSeat({ code, status, calledTo }: Follower) {
  if (!status) return null;
  const [room, last] = [calledTo ?? seatOf(status), stored("sessionStorage", `seat.${code}`, { room: "" })];
  // Untracked, since callers are effects, and this changes what it reads.
  if (!room || untracked(last.load).room === room) return null;
  last.save({ room });
  return calledTo || isStillSolving(status) ? room : null;
}

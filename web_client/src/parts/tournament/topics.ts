// Which of a tournament's topics a page needs. Each costs the server something, so it takes no more.

import type { TournamentStatus } from "wire";
import { isOnTheClock, isStillSolving, seatOf } from "./status";

/** The players' page, a room's panel, a replay, the hosts' desk or the big screen. */
export type Onlooker = "page" | "room" | "replay" | "desk" | "stage";

/** Those after whose notices the status is read again. */
export function topicsFor(onlooker: Onlooker, status: TournamentStatus) {
  const { code, phase, window, you, is_host: isHost } = status;
  const isBusy = window ? isOnTheClock(you?.attempt, status.now) : phase === "racing";
  if (onlooker === "replay" || (onlooker === "room" && isBusy && !isHost)) return [`tournament:${code}`];
  const isAtDesk = isHost || onlooker === "stage";
  return [`tournament:${code}`, `${isAtDesk ? "tournament-desk" : "tournament-tables"}:${code}`];
}

/**
 * The one that brings the live ranking, if the page shows any of it.
 * @param isDone The room has shown the viewer their outcome, which the status may not know yet.
 */
export function liveTopicFor(onlooker: Onlooker, status: TournamentStatus, isDone: boolean) {
  const { code, round, is_host: isHost } = status;
  if (round?.state !== "racing" || onlooker === "replay") return undefined;
  if (onlooker === "stage") return `tournament-stage:${code}`;
  const isWaiting = Boolean(seatOf(status)) && (isDone || !isStillSolving(status) || round.knockout);
  return onlooker !== "room" || isHost || isWaiting ? `tournament-live:${code}` : undefined;
}

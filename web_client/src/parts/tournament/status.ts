// Plain facts from a tournament's status.

import type { OwnAttempt, TournamentStatus } from "wire";

/** The viewer's row in the running round, over all heats. */
export function ownRace({ you, live }: TournamentStatus) {
  return live?.ranking.find(({ player }) => player === you?.entrant.player);
}

/** The viewer's room in the running round. */
export function seatOf({ you }: TournamentStatus) {
  return you?.entrant.presence === "in" ? you.room : null;
}

export function isStillSolving(status: TournamentStatus) {
  return (ownRace(status)?.status ?? "solving") === "solving";
}

export function isOnTheClock(attempt: OwnAttempt | null | undefined, now: number) {
  return now < (attempt?.ends_at ?? 0);
}

export function takesEntries({ phase, window }: TournamentStatus, now: number) {
  return phase !== "finished" && now < (window?.closes_at ?? Infinity);
}

/** Whether someone who entered now would get to race. */
export function isOpenToNewcomers(status: TournamentStatus, now: number) {
  return (
    takesEntries(status, now) && Boolean(status.window || (status.next_round && !status.is_field_closed))
  );
}

/** The viewer's go at a contest, while its charts are worth listing. Once it is over, the table has them. */
export function attemptOnShow({ you, phase, why_barred: whyBarred }: TournamentStatus) {
  return phase === "finished" || whyBarred || you?.entrant.presence === "removed" ? null : you?.attempt;
}

// How one of a tournament's rooms, `here`, stands to the whole.

import type { TournamentStatus } from "wire";
import { t } from "../../../lib/messages";
import { isOnTheClock, isOpenToNewcomers, seatOf } from "../../../parts/tournament/status";

/** The latest round, if this room is one of its heats. */
export function latestRoundOf({ round }: TournamentStatus, here: string) {
  return round?.rooms.includes(here) ? round : null;
}

/** Other heats or contestants may still need the chart secret. */
export function isRecordOpenIn(status: TournamentStatus, here: string) {
  const { phase, window } = status;
  return phase === "finished" || (!window && (phase !== "racing" || !latestRoundOf(status, here)));
}

/** A room of the running round, if that is a later one than this room's. */
export function heatToWatch({ round }: TournamentStatus, here: string) {
  return round?.state === "racing" && !round.rooms.includes(here) ? round.rooms[0] : undefined;
}

export function wayOnward(status: TournamentStatus, here: string, now: number) {
  const { code, you, phase } = status;
  const [seat, heat] = [seatOf(status), heatToWatch(status, here)];
  if (seat && seat !== here) return { label: t("Go to your race"), href: `/r/${seat}` };
  if (phase === "finished" || (you?.attempt && !isOnTheClock(you.attempt, now)))
    return { label: t("See the results"), href: `/t/${code}` };
  if (!you && isOpenToNewcomers(status, now)) return { label: t("Enter the tournament"), href: `/t/${code}` };
  return heat ? { label: t("Watch the round"), href: `/r/${heat}/watch` } : null;
}

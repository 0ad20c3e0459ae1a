// Which heat of a tournament the stage follows. Pure.

import type { LiveRacer } from "wire";
import { byClaim } from "../../parts/story/leader";
import { isClose, type RaceNow, SHOT_HELD_MS } from "./director";

/** Between heats that are this close at the line, a cut is as likely to lose the finish as to catch it. */
const NECK = 0.05;

type Racer = Pick<LiveRacer, "player" | "room" | "status" | "progress" | "decided">;

export interface HeatOnShow {
  room: string;
  /** On the race's clock. */
  since: number;
  showsFinish: boolean;
}

/**
 * The heat of the latest pin, or else that of the likeliest next finisher.
 * @param racers Of all heats, best first.
 */
export function heatToShow(racers: Racer[], shown: HeatOnShow | null, race: RaceNow, pinned: string[] = []) {
  const wished = racers.find(({ player }) => player === pinned.at(-1));
  if (wished) return wished.room;
  if (shown?.showsFinish) return shown.room;
  const solving = racers
    .filter(({ status }) => status === "solving")
    .map((one) => ({ ...one, done: one.progress }));
  const here = solving.filter(({ room }) => room === shown?.room);
  const [next] = byClaim(
    solving,
    here.map(({ player }) => player),
  );
  if (!next) return racers.find(({ room }) => room === shown?.room)?.room ?? racers.at(0)?.room;
  const isSettled = shown && here.length > 0 && race.ms - shown.since < SHOT_HELD_MS;
  const isUrgent =
    isClose(next.done, next.decided, race) && here.every(({ done }) => done < next.done - NECK);
  return isSettled && !isUrgent ? shown.room : next.room;
}

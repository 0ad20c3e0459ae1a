// What has just happened to the others in a race, from the counts that every racer is sent.

import type { Tally } from "wire";
import { isNearMiss } from "../story/closeness";
import { type RaceSnapshot, ranking } from "./ranking";

/** In a larger field, plain drops and finishes off the podium would never let up. */
const SMALL_FIELD = 8;
const PODIUM = 3;

export type Moment = { player: string; name: string } & (
  | { kind: "go" }
  | { kind: "drop" | "near"; tally: Tally }
  | { kind: "failed" }
  | { kind: "finish"; place: number; time: number; tally: Tally | null }
);

export function momentsBetween(before: RaceSnapshot, now: RaceSnapshot): Moment[] {
  if (before.room.round !== now.room.round || before.room.phase !== "racing") return [];
  const isSmall = Object.keys(now.racers).length <= SMALL_FIELD;
  return Object.entries(now.racers).flatMap(([player, racer]): Moment | [] => {
    const [was, { name, status, tally }] = [before.racers[player], racer];
    if (player === now.you || was?.status !== "solving") return [];
    if (status === "solved") {
      const { place = 0, time = null } = ranking(now).find((row) => row.player === player) ?? {};
      const isNews = time !== null && (isSmall || place <= PODIUM);
      return isNews ? { kind: "finish", player, name, place, time, tally } : [];
    }
    if (status !== "solving") return [];
    if ((racer.fails ?? 0) > (was.fails ?? 0)) return { kind: "failed", player, name };
    if (racer.drops <= was.drops || !tally || !(tally.filled + tally.overflow)) return [];
    if (isNearMiss(tally)) return { kind: "near", player, name, tally };
    return isSmall ? { kind: "drop", player, name, tally } : [];
  });
}

// Who is ahead, by the best measure that this viewer has been sent.

import type { Progress } from "wire";
import { t } from "../../lib/messages";
import type { Model } from "../../net/room_model";

export type Side = Progress & {
  /** Takes the place of their percentage. */
  note?: string;
  /** They count towards the places, but their progress is only an estimate, and is not shown. */
  isLaneless?: boolean;
};

/** As much of a room as a replay also has. */
export type RaceSnapshot = Pick<Model, "you" | "drawing" | "boards"> & {
  racers: Record<string, Side>;
  room: Pick<Model["room"], "round" | "phase" | "results" | "cells">;
};

export interface Standing {
  player: string;
  racer: Side;
  /** Equals share one. */
  place: number;
  time: number | null;
  /** From 0 to 1. */
  done: number;
}

export function ordinal(place: number) {
  return t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });
}

/** The share of the reasoning that is behind a racer. Failing that, the progress that everyone is sent. */
export function shareDone({ racers, boards }: RaceSnapshot, player: string) {
  const { left } = boards[player] ?? {};
  if (racers[player].status === "solved") return 1;
  return left == null ? racers[player].progress : 1 - left;
}

/** Finishers by time, then those who are solving by how far they are, then those who have stopped. */
export function ranking(race: RaceSnapshot): Standing[] {
  const times = new Map(race.room.results.map((result) => [result.player, result.time_ms]));
  const rows = Object.entries(race.racers).map(([player, racer]) => {
    const [time, done] = [times.get(player) ?? null, shareDone(race, player)];
    // As in the results, all who stopped share the last place.
    const merit = time === null ? (isAtWork(racer) ? 1 - done : 2) : -1 / (1 + time);
    return { player, racer, time, done, merit, place: 0 };
  });
  rows.sort((a, b) => a.merit - b.merit || b.done - a.done);
  for (const [index, row] of rows.entries())
    row.place = row.merit === rows[index - 1]?.merit ? rows[index - 1].place : index + 1;
  return rows;
}

export function isAtWork(racer: Progress) {
  return racer.status === "solving" && racer.has_chart !== false;
}

// Whose board a spectator sees large.

import type { RoomView } from "wire";
import { type RaceSnapshot, shareDone } from "../../../parts/race/ranking";
import { byClaim } from "../../../parts/story/leader";

const FINISH_SHOWN_MS = 3500;

/** The winner in the end. Until then, someone who has only just finished, so that their last drop is seen. */
export function finisherToShow(
  room: Pick<RoomView, "phase" | "results" | "starts_at" | "delay_ms">,
  now: number,
) {
  if (room.phase === "finished") return room.results.at(0)?.player;
  const since = now - (room.delay_ms ?? 0) - (room.starts_at ?? 0) - FINISH_SHOWN_MS;
  return room.results.find(({ time_ms: time }) => time !== null && time > since)?.player;
}

/** The first of `wanted` whose board can be seen, or else the leader. */
export function boardToShow(
  race: RaceSnapshot,
  wanted: (string | null | undefined)[],
  current: string | null,
) {
  const racers = Object.keys(race.boards).map((player) => ({
    player,
    done: race.racers[player].status === "solving" ? shareDone(race, player) : -1,
  }));
  return (
    wanted.find((player) => player && race.boards[player]) ?? byClaim(racers, [current]).at(0)?.player ?? null
  );
}

// Whose board a spectator sees large.

import type { RoomView } from "wire";
import { type RaceSnapshot, shareDone } from "../../../parts/race/ranking";

// So that the view does not flick between two racers who are neck and neck.
const LEAD_TO_SWAP = 0.05;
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
  const lead = (player: string) =>
    (race.racers[player].status === "solving" ? shareDone(race, player) : -1) +
    (player === current ? LEAD_TO_SWAP : 0);
  return (
    wanted.find((player) => player && race.boards[player]) ??
    Object.keys(race.boards)
      .sort((a, b) => lead(b) - lead(a))
      .at(0) ??
    null
  );
}

import type { GhostInfo } from "wire";
import type { Model } from "../../../net/room_model";

const GHOST = "ghost";

/** The room with a ghost as one more rival, as far along as it was after the same time. */
export function withGhostRival(model: Model, { name, trail, time_ms: time }: GhostInfo, now: number): Model {
  const ms = model.room.phase === "finished" ? time : now - (model.room.starts_at ?? now);
  const steps = trail.filter((step) => step.ms <= ms);
  const drops = steps.filter((step) => step.tally);
  const fails = steps.filter((step) => step.fails).length;
  const status = ms >= time ? "solved" : "solving";
  const { decided = 0, progress = 0, ms: activeAt = null } = steps.at(-1) ?? {};
  const results = model.room.results.concat(
    status === "solved" ? { player: GHOST, name, place: 1, time_ms: time, status } : [],
  );
  const tally = drops.at(-1)?.tally ?? null;
  return {
    ...model,
    room: { ...model.room, results },
    racers: {
      ...model.racers,
      [GHOST]: {
        name,
        status,
        decided,
        progress,
        active_at: activeAt,
        online: true,
        drops: drops.length,
        tally,
        fails,
      },
    },
  };
}

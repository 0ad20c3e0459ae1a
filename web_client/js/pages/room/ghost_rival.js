/** @import {GhostInfo} from "wire" */
/** @import {Model} from "../../net/room_model.js" */

const GHOST = "ghost";

/**
 * The room with a ghost as one more rival, as far along as it was after the same time.
 * @param {Model} model
 * @param {GhostInfo} ghost
 * @param {number} now
 * @returns {Model}
 */
export function withGhostRival(model, { name, trail, time_ms: time }, now) {
  const ms = model.room.phase === "finished" ? time : now - (model.room.starts_at ?? now);
  const steps = trail.filter((step) => step.ms <= ms);
  const drops = steps.filter((step) => step.tally);
  const status = ms >= time ? "solved" : "solving";
  const { decided = 0, ms: activeAt = null } = steps.at(-1) ?? {};
  const results = model.room.results.concat(
    status === "solved" ? { player: GHOST, name, place: 1, time_ms: time, status } : [],
  );
  return {
    ...model,
    room: { ...model.room, results },
    racers: {
      ...model.racers,
      [GHOST]: {
        name,
        status,
        decided,
        active_at: activeAt,
        online: true,
        drops: drops.length,
        tally: drops.at(-1)?.tally ?? null,
      },
    },
  };
}

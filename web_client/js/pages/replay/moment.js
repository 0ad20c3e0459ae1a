/** @import {Replay} from "wire" */
/** @import {RaceSnapshot} from "../../ui/rivals.js" */
import { clockTime } from "../../lib/format.js";
import { endOf } from "./ending.js";

/**
 * The race as it stood at one moment, in the form in which a spectator gets it live.
 * @param {Replay} replay
 * @param {number} ms
 * @param {boolean} withDrops False while scrubbing, when a falling board would only be in the way.
 * @returns {RaceSnapshot}
 */
export function momentOf({ drawing, length_ms: length, runs }, ms, withDrops) {
  /** @type {RaceSnapshot} */
  const snapshot = {
    you: null,
    drawing,
    racers: {},
    boards: {},
    room: { round: 1, phase: "finished", results: [] },
  };
  const longestLead = Math.max(...runs.map((run) => run.result.head_start_s ?? 0));
  for (const run of runs) {
    const { result, moves } = run;
    const made = moves.filter((move) => move.ms <= ms);
    const marks = [...drawing.given];
    for (const move of made) for (const [slot, value] of move.changes) marks[slot] = value;
    const drops = made.filter((move) => move.landing);
    const { decided = 0, correct = 0 } = made.at(-1) ?? {};
    const over = ms >= endOf(run, length);
    if (over) snapshot.room.results.push(result);
    const status = over ? result.status : "solving";
    const start = 1000 * (longestLead - (result.head_start_s ?? 0));
    snapshot.racers[result.player] = {
      ...(!over && ms < start && { note: `Starts at ${clockTime(start)}` }),
      name: result.name,
      status,
      reason: over ? result.reason : null,
      decided,
      active_at: null,
      online: true,
      drops: drops.length,
      tally: null,
    };
    snapshot.boards[result.player] = {
      marks,
      drops: drops.length,
      landing: (withDrops && drops.at(-1)?.landing) || null,
      correct,
    };
  }
  return snapshot;
}

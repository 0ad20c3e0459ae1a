/** @import {GhostInfo} from "wire" */
/** @import {Model} from "../../net/room_model.js" */

import { api } from "../../net/api.js";

const GHOST = "ghost";
const STEP_MS = 100;
const RETRY_MS = 2000;

/** The ghost of a solo game. Another can take its place while the game runs. */
export class GhostRival {
  /** @type {GhostInfo | null} */
  info = null;
  /** It has expired, or its player was deleted. */
  gone = false;
  #id = "";
  #running = false;
  #render;

  /** @param {(all: boolean) => void} render */
  constructor(render) {
    this.#render = render;
    setInterval(() => this.info && this.#running && render(false), STEP_MS);
  }

  /**
   * @param {Model} model
   * @param {number} now
   */
  addTo(model, now) {
    const id = model.room.solo?.ghost ?? "";
    this.#running = model.room.phase === "racing";
    if (id !== this.#id) this.#load(id);
    return this.info ? withGhostRival(model, this.info, now) : model;
  }

  /** @param {string} id */
  async #load(id) {
    [this.#id, this.info, this.gone] = [id, null, false];
    const answer = await api(`/ghosts/${id}`).catch((refusal) => refusal);
    if (id !== this.#id) return;
    if (answer instanceof Error) this.gone = "code" in answer && answer.code === "not-found";
    else this.info = answer;
    if (this.info || this.gone) this.#render(true);
    else setTimeout(() => id === this.#id && this.#load(id), RETRY_MS);
  }
}

/**
 * The room with a ghost as one more rival, as far along as it was after the same time.
 * @param {Model} model
 * @param {GhostInfo} ghost
 * @param {number} now
 * @returns {Model}
 */
function withGhostRival(model, { name, trail, time_ms: time }, now) {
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

/** @import {Model} from "../../net/room_model.js" */

const SHOWN_AT_LEAST_MS = 5000;

/** Someone else's Rematch does not pull a racer off the results, nor a spectator off the last drop. */
export class ShownRound {
  /** @type {Model | null} A finished round that is still on show, though another has opened. */
  finished = null;
  #askedToLeave = 0;
  #finishedAt = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * @param {Model | null} before
   * @param {Model} now
   */
  follow(before, now) {
    const { phase, round } = now.room;
    if (phase === "finished" && before?.room.phase === "racing") this.#finishedAt = performance.now();
    if (phase !== "lobby") this.finished = null;
    if (phase !== "lobby" || before?.room.phase !== "finished" || this.#askedToLeave === round - 1) return;
    const left = this.#finishedAt + SHOWN_AT_LEAST_MS - performance.now();
    const racing = before.me?.racing && now.me;
    if (racing || (this.#finishedAt && left > 0)) this.finished = before;
    if (!racing) setTimeout(() => this.leave(round - 1), left);
  }

  /** @param {number} round */
  leave(round) {
    this.#askedToLeave = round;
    this.finished = null;
    this.#changed();
  }
}

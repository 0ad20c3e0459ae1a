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
    this.finished &&= withLatestNames(this.finished, now);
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

/**
 * A racer can be deleted, or lose their name, while their round is still on show.
 * @param {Model} finished
 * @param {Model} now In the next round's lobby.
 * @returns {Model}
 */
function withLatestNames(finished, { room: { last_results: results, series: latest, people: present } }) {
  const { room, racers } = finished;
  const names = new Map([...(latest?.scores ?? []), ...results].map(({ player, name }) => [player, name]));
  /** @type {<Row extends {name: string}>(row: Row, id: string) => Row} */
  const named = (row, id) => ({ ...row, name: names.get(id) ?? row.name });
  const stayed = room.people.filter(({ id }) => names.has(id) || present.some((one) => one.id === id));
  return {
    ...finished,
    racers: Object.fromEntries(Object.entries(racers).map(([id, racer]) => [id, named(racer, id)])),
    room: {
      ...room,
      people: stayed.map((person) => named(person, person.id)),
      results: room.results.map((result) => named(result, result.player)),
      series: room.series && {
        ...room.series,
        scores: room.series.scores.map((score) => named(score, score.player)),
      },
    },
  };
}

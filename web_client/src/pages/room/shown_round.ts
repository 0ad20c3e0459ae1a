import { signal } from "@preact/signals";
import type { Model } from "../../net/room_model";

const SHOWN_AT_LEAST_MS = 5000;

/** Someone else's Rematch does not pull a racer off the results, nor a spectator off the last drop. */
export class ShownRound {
  /** A finished round that is still on show, though another has opened. */
  finished = signal<Model | null>(null);
  #askedToLeave = 0;
  #finishedAt = 0;

  follow(before: Model | null, now: Model) {
    const { phase, round } = now.room;
    if (phase === "finished" && before?.room.phase === "racing") this.#finishedAt = performance.now();
    const held = this.finished.peek();
    this.finished.value = held && phase === "lobby" ? withLatestNames(held, now) : null;
    if (phase !== "lobby" || before?.room.phase !== "finished" || this.#askedToLeave === round - 1) return;
    const left = this.#finishedAt + SHOWN_AT_LEAST_MS - performance.now();
    const racing = before.me?.racing && now.me;
    if (racing || (this.#finishedAt && left > 0)) this.finished.value = before;
    if (!racing) setTimeout(() => this.leave(round - 1), left);
  }

  leave(round: number) {
    this.#askedToLeave = round;
    this.finished.value = null;
  }
}

/** A racer can be deleted, or lose their name, while their round is still on show. */
function withLatestNames(finished: Model, now: Model): Model {
  const { last_results: results, series: latest, people: present } = now.room;
  const { room, racers } = finished;
  const names = new Map([...(latest?.scores ?? []), ...results].map(({ player, name }) => [player, name]));
  const named = <Row extends { name: string }>(row: Row, id: string) => ({
    ...row,
    name: names.get(id) ?? row.name,
  });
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

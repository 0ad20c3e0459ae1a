// The order of the racers' cards.

import { signal } from "@preact/signals";
import { isSolving } from "../../net/room_model";
import { type RaceSnapshot, ranking, type Standing } from "./ranking";

const CROWD = 20;
const MOST_ROWS = 5;
const PLACES_HELD_MS = 1000;

export interface RunningOrder {
  /** Otherwise rows, which leave room for a finisher's results. */
  isTiled: boolean;
  isCrowded: boolean;
  cards: { player: string; place?: number }[];
}

/** @param rank Without it the cards keep the order of the seats, as in a replay. */
export function runningOrder(race: RaceSnapshot, rank?: typeof ranking): RunningOrder {
  const { you, racers } = race;
  const all = Object.keys(racers);
  const ranked = (rank ?? ranking)(race);
  const order = rank ? ranked.map(({ player }) => player) : all;
  const players = order.filter((player) => player !== you || !isSolving(race));
  const places = placesOf(ranked);
  return {
    isTiled: !racers[you ?? ""] || isSolving(race) || all.length > MOST_ROWS,
    isCrowded: players.length > CROWD,
    cards: players.map((player) => ({ player, place: places.get(player) })),
  };
}

/** None until someone has got somewhere, since all would be first. */
export function placesOf(ranked: Standing[]) {
  const hasBegun = ranked.length > 1 && ranked.some(({ done }) => done > 0);
  return new Map(hasBegun ? ranked.map(({ player, place }) => [player, place]) : []);
}

/**
 * A `ranking` whose places hold still for a while, so that a card can be read and pressed. A finish shows at
 * once. A signal that is computed from it is computed again when the hold ends.
 */
export function heldRanking(): typeof ranking {
  const holdsEnded = signal(0);
  const placesIn = (ranked: Standing[]) => ranked.map(({ player, place }) => player + place).join();
  let held = { ranked: [] as Standing[], moment: "", isFresh: false };
  let timer = 0;

  function release() {
    held.isFresh = false;
    holdsEnded.value++;
  }

  return (race) => {
    void holdsEnded.value;
    const { round, phase, results } = race.room;
    const moment = `${round} ${phase} ${results.length} ${Object.keys(race.racers)}`;
    if (held.isFresh && held.moment === moment) return held.ranked;
    const ranked = ranking(race);
    held = { ranked, moment, isFresh: placesIn(ranked) !== placesIn(held.ranked) };
    clearTimeout(timer);
    if (held.isFresh) timer = setTimeout(release, PLACES_HELD_MS);
    return ranked;
  };
}

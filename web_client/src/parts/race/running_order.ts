// The order of the racers' cards, and which of a large field a racer is shown.

import { signal } from "@preact/signals";
import { t } from "../../lib/messages";
import { isSolving } from "../../net/room_model";
import { ordinal, type RaceSnapshot, ranking, type Standing } from "./ranking";

const CROWD = 20;
/** How many rivals a racer is shown on a phone, and at a desk. */
const [FEW, NEAR] = [4, 7];
const PLACES_HELD_MS = 1000;

export interface RunningOrder {
  /** Rows, only the nearest rows of a large field, or tiles for those who see boards. */
  layout: "rows" | "near" | "tiles";
  isCrowded: boolean;
  /** The viewer's place in a large field. */
  heading: string;
  /** A phone has no room for one that is far. */
  cards: { player: string; place?: number; isFar: boolean }[];
}

/** @param rank Without it the cards keep the order of the seats, as in a replay. */
export function runningOrder(race: RaceSnapshot, rank?: typeof ranking): RunningOrder {
  const { you, racers, drawing, room } = race;
  const all = Object.keys(racers);
  const [isSeated, isLarge] = [Boolean(racers[you ?? ""]), all.length > FEW + 1];
  const ownIsLarge = isSolving(race) || room.phase === "countdown";
  const hasBoards = all.some((player) => player in race.boards);
  const tiles = drawing !== null && (isSeated ? isLarge && !ownIsLarge && hasBoards : isLarge || hasBoards);
  const ranked = isLarge || (drawing && !isSeated) ? (rank ?? ranking)(race) : [];
  const near = isSeated && isLarge && !tiles ? byNearness(ranked, you).slice(0, NEAR) : null;
  const players = (rank && ranked.length ? ranked.map(({ player }) => player) : all).filter((player) =>
    near ? near.includes(player) : !(ownIsLarge && player === you),
  );
  // Until someone has got somewhere, all would be first.
  const hasBegun = all.length > 1 && ranked.some(({ place, time }) => place > 1 || time !== null);
  const places = new Map(hasBegun ? ranked.map(({ player, place }) => [player, place]) : []);
  const heading = () => (hasBegun ? ownPlaceText(ranked, you) : t("{count} racers", { count: all.length }));
  return {
    layout: tiles ? "tiles" : near ? "near" : "rows",
    isCrowded: tiles && players.length > CROWD,
    heading: isSeated && isLarge ? heading() : "",
    cards: players.map((player) => ({
      player,
      place: places.get(player),
      isFar: (near?.indexOf(player) ?? 0) >= FEW,
    })),
  };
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

/** The leader, and then the others by how near they are placed to the viewer. Of two, the one ahead is first. */
function byNearness(ranked: Standing[], you: string | null) {
  const own = ranked.findIndex(({ player }) => player === you);
  return ranked
    .map(({ player }, index) => ({ player, distance: index ? Math.abs(index - own) : 0 }))
    .sort((a, b) => a.distance - b.distance)
    .flatMap(({ player }) => (player === you ? [] : player));
}

function ownPlaceText(ranked: Standing[], you: string | null) {
  const own = ranked.find(({ player }) => player === you);
  const [finished, count] = [ranked.filter(({ time }) => time !== null).length, ranked.length];
  if (!own || (own.time === null && own.racer.status !== "solving"))
    return t("{finished} of {count} finished", { finished, count });
  const place = ordinal(own.place);
  if (ranked.some((other) => other !== own && other.place === own.place))
    return finished
      ? t("{finished} finished, you are joint {place} of {count}", { finished, place, count })
      : t("You are joint {place} of {count}", { place, count });
  return finished
    ? t("{finished} finished, you are {place} of {count}", { finished, place, count })
    : t("You are {place} of {count}", { place, count });
}

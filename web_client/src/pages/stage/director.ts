// Which boards the stage shows. Pure.
//
// The leader and the nearest rival are on show. Nobody can tell who will win a close finish, so everyone
// who could finish in the next few seconds joins them, and a finisher stays for the last drop.

import { isAtWork, type Standing } from "../../parts/race/ranking";
import { byClaim } from "../../parts/story/leader";

export interface Shot {
  /** In their places on the screen. */
  players: string[];
  cutAt: number;
  /** When each finish was first seen. */
  finishes: Record<string, number>;
}

export interface RaceNow {
  /** On the race's clock. */
  ms: number;
  cells: number;
}

export interface Wishes {
  /** By the commentator. */
  pinned?: string[];
  /** In a knockout. */
  matches?: string[][];
}

export const MOST_BOARDS = 8;
const FINISH_SHOWN_MS = 4500;
/** The audience needs a while to take the boards in. Only a finish or a pin cuts sooner. */
export const SHOT_HELD_MS = 10_000;

/** A finish can come in a burst, after a spurt at the racer's pace so far. Set by the computers' races. */
const BURST = { share: 0.15, cells: 12 };
const SPURT_MS = 9000;
/** At a cut, those who are nearly close come too, which saves the next cut. */
const NEARLY = 1.3;
/** Before this, a pace says little. */
const SHORTEST_RUN_MS = 3000;

/** Whether a racer could finish in the next few seconds. It takes both measures: not everyone marks White. */
export function isClose(done: number, decided: number, { ms, cells }: RaceNow, reach = 1) {
  const spurt = SPURT_MS / Math.max(ms, SHORTEST_RUN_MS);
  return (
    1 - done <= reach * (BURST.share + spurt * done) ||
    cells - decided <= reach * (BURST.cells + spurt * decided)
  );
}

/** Whether a racer has only just finished. */
export function isCheered({ finishes }: Pick<Shot, "finishes">, player: string, ms: number) {
  return ms - finishes[player] < FINISH_SHOWN_MS;
}

/**
 * @param last Null at the first look, when every finish is old news.
 * @param ranked Those who have a board to show, best first.
 */
export function direct(last: Shot | null, ranked: Standing[], race: RaceNow, wishes: Wishes = {}): Shot {
  const { ms } = race;
  const ids = (some: Standing[]) => some.map(({ player }) => player);
  const field = ids(ranked);
  const finishers = ids(ranked.filter(({ time }) => time !== null));
  const finishes = Object.fromEntries(
    finishers.map((id) => [id, last ? (last.finishes[id] ?? ms) : -Infinity]),
  );
  const onShow = last?.players.filter((id) => field.includes(id)) ?? [];
  const solving = byClaim(
    ranked.filter(({ racer }) => isAtWork(racer)),
    onShow,
  );
  const needed = (reach: number) =>
    firstOf(MOST_BOARDS, [
      ...(wishes.pinned ?? []).filter((id) => field.includes(id)),
      ...finishers.filter((id) => isCheered({ finishes }, id, ms)),
      ...ids(solving.filter(({ done, racer }) => isClose(done, racer.decided, race, reach))),
    ]);

  const isEnough = needed(1).every((id) => onShow.includes(id)) && onShow.length >= Math.min(2, field.length);
  if (last && isEnough && ms - last.cutAt < SHOT_HELD_MS) return { ...last, players: onShow, finishes };

  const core = needed(NEARLY);
  // An even number fills the grid.
  const size = Math.max(2, 2 * Math.ceil(core.length / 2));
  const leaders = ids(solving);
  const rivals = opponentsOf([...core, ...leaders], leaders, wishes.matches);
  const wanted = firstOf(size, [...core, ...rivals, ...leaders, ...onShow, ...finishers.reverse(), ...field]);
  const isSame = wanted.length === onShow.length && wanted.every((id) => onShow.includes(id));
  return { players: inPlaces(wanted, onShow), cutAt: last && isSame ? last.cutAt : ms, finishes };
}

function firstOf(count: number, players: string[]) {
  return [...new Set(players)].slice(0, count);
}

/** Both sides of each undecided match, in the order of `players`. */
function opponentsOf(players: string[], solving: string[], matches: string[][] = []) {
  const undecided = matches.filter((match) => match.every((id) => solving.includes(id)));
  return players.flatMap((id) => undecided.find((match) => match.includes(id)) ?? []);
}

/** Whoever stays keeps their place, and newcomers take the places that fall free. */
function inPlaces(wanted: string[], onShow: string[]) {
  const newcomers = wanted.filter((id) => !onShow.includes(id));
  const kept = onShow.flatMap((id) => (wanted.includes(id) ? id : (newcomers.shift() ?? [])));
  return [...kept, ...newcomers];
}

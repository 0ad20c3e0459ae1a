// The cut of a highlight: who is in it, what it stops for, and what is on screen at each moment.

import type { Move, Replay, Run } from "wire";
import { shareAfter } from "../replay/share";
import { type Standing, standingsAt } from "./standings";
import { SLICES, type Warp, warpOf } from "./warp";

export const OPENING_MS = 1000;
const RACING_MS = 15_500;
export const CLOSING_MS = 3500;
/** The last part of the racing, which shows only the first two. */
const RUN_IN_MS = 3000;
const BEAT_MS = { lead: 1700, miss: 1500 };
const MOST = { boards: 6, leads: 4, misses: 2, gaps: 3 };
/** A lead that lasts for less of the race is not worth a word. */
const SHORTEST_LEAD = 0.04;

/** Something that the highlight slows down for, at `ms` of the race. */
export type Event = { ms: number; run: Run } & ({ kind: "lead" } | { kind: "miss"; move: Move });
/** `at` is in the highlight's own time. */
export type Beat = Event & { at: number };

export interface Reel {
  /** All who started, in the order of the results. */
  runs: Run[];
  /** Those whose boards are shown, in an order that does not tell who wins. */
  cast: Run[];
  /** The first to finish, or else whoever got furthest. */
  hero: Run;
  /** In the race's time: the first finish, or else the last move. */
  endMs: number;
  beats: Beat[];
  warp: Warp;
  closesAt: number;
  length: number;
}

export interface Frame {
  part: "opening" | "racing" | "run-in" | "closing";
  ms: number;
  /** How many times faster than life. */
  speed: number;
  standings: Standing[];
  shot: Run[];
  /** Those that still hold, the latest last. */
  beats: Beat[];
}

/** Null if there was no race to speak of: one board, or no mark. */
export function reelOf(replay: Replay, you: string | null): Reel | null {
  const runs = replay.runs.filter(({ result }) => result.reason !== "absent");
  const times = runs.flatMap(({ moves }) => moves.map((move) => move.ms));
  if (runs.length < 2 || !times.length) return null;
  const timeOf = (run: Run) => run.result.time_ms ?? Infinity;
  const reach = (run: Run) => shareAfter(run.moves.at(-1));
  const byMerit = [...runs].sort((a, b) => timeOf(a) - timeOf(b) || reach(b) - reach(a));
  const [hero] = byMerit;
  const endMs = Math.max(1, hero.result.time_ms ?? times.reduce((a, b) => Math.max(a, b)));

  const leads = changesOfLead(runs, endMs);
  const own = runs.filter(({ result }) => result.player === you);
  const closest = standingsAt(runs, endMs).map(({ run }) => run);
  const wanted = new Set([hero, ...own, ...leads.map(({ run }) => run), byMerit[1], ...closest]);
  const cast = [...wanted].slice(0, MOST.boards).sort((a, b) => seatOf(a) - seatOf(b));
  const events = [...leads, ...nearMisses(cast, endMs)].sort((a, b) => a.ms - b.ms);

  const warp = warpOf(
    endMs,
    RACING_MS,
    times.filter((ms) => ms <= endMs),
    [
      ...events.map(({ ms }) => ({ from: ms - 0.01 * endMs, to: ms + 0.02 * endMs, showMs: 1100 })),
      { from: endMs - Math.max(RUN_IN_MS, 0.05 * endMs), to: endMs, showMs: RUN_IN_MS },
    ],
  );
  const beats = events.map((event) => ({ ...event, at: OPENING_MS + warp.showAt(event.ms) }));
  const closesAt = OPENING_MS + warp.length;
  return { runs, cast, hero, endMs, beats, warp, closesAt, length: closesAt + CLOSING_MS };
}

export function frameAt({ runs, cast, hero, endMs, beats, warp, closesAt }: Reel, at: number): Frame {
  if (at >= closesAt) {
    // With no finisher, stopping early does not undo how far someone got.
    const standings = standingsAt(runs, endMs);
    if (hero.result.time_ms === null) standings.sort((a, b) => b.share - a.share);
    return { part: "closing", ms: endMs, speed: 1, standings, shot: [hero], beats: [] };
  }
  const shown = at - OPENING_MS;
  const ms = warp.raceAt(shown);
  const standings = standingsAt(runs, ms);
  const isRunIn = hero.result.time_ms !== null && closesAt - at <= Math.min(RUN_IN_MS, warp.length / 2);
  const rival =
    isRunIn && standingsAt(runs, endMs).find(({ run }) => run !== hero && cast.includes(run))?.run;
  const holds = (beat: Beat) =>
    at >= beat.at &&
    at < beat.at + BEAT_MS[beat.kind] &&
    (beat.kind !== "lead" || beat.run === leaderOf(standings));
  // Over a whole second, so that the figure can be read.
  const second = Math.min(1000 * Math.floor(Math.max(0, shown) / 1000), Math.max(0, warp.length - 1000));
  return {
    part: shown < 0 ? "opening" : isRunIn ? "run-in" : "racing",
    ms,
    speed: Math.max(1, Math.round((warp.raceAt(second + 1000) - warp.raceAt(second)) / 1000)),
    standings,
    shot: isRunIn ? cast.filter((run) => run === hero || run === rival) : cast,
    beats: beats.filter(holds),
  };
}

/** Nobody leads while the first two are level. */
export function leaderOf([first, second]: Standing[]) {
  return !first.isOut && first.share > (second.isOut ? 0 : second.share) ? first.run : undefined;
}

/** The last change, and those after which the lead was held longest. */
function changesOfLead(runs: Run[], endMs: number): Event[] {
  const spells: { run: Run; ms: number; until: number }[] = [];
  for (let slice = 1; slice < SLICES; slice++) {
    const ms = (endMs * slice) / SLICES;
    const [run, last] = [leaderOf(standingsAt(runs, ms)), spells.at(-1)];
    if (!run || run === last?.run) continue;
    if (last) last.until = ms;
    spells.push({ run, ms, until: Infinity });
  }
  return spells
    .filter(({ ms, until }) => until - ms >= SHORTEST_LEAD * endMs)
    .filter(({ run }, index, held) => index > 0 && run !== held[index - 1].run)
    .sort((a, b) => b.until - b.ms - (a.until - a.ms))
    .slice(0, MOST.leads)
    .map(({ run, ms }) => ({ kind: "lead", run, ms }));
}

/** The drops that came closest, one for each racer. In a genre with no drop, full boards that were wrong. */
function nearMisses(cast: Run[], endMs: number): Event[] {
  const gapsOf = (move: Move) => (move.fails ? 1 : move.landing?.gaps.length || Infinity);
  const closer = (a: Move, b: Move) => gapsOf(a) - gapsOf(b) || b.ms - a.ms;
  return cast
    .flatMap((run) => {
      const [move] = run.moves.filter((move) => move.ms < endMs && gapsOf(move) <= MOST.gaps).sort(closer);
      return move ? { kind: "miss" as const, run, move, ms: move.ms } : [];
    })
    .sort((a, b) => closer(a.move, b.move))
    .slice(0, MOST.misses);
}

/** Looks are given out as people join. Computers have none, and come last. */
function seatOf({ result }: Run) {
  return result.look ?? Number.MAX_SAFE_INTEGER;
}

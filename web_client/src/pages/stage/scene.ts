// What the stage shows at one moment, whether it follows a room or a tournament.

import type { BoardView, Drawing, Result, TournamentPage } from "wire";
import { clockTime, exactTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { standingText } from "../../parts/people/standing";
import type { Standing } from "../../parts/race/ranking";
import type { StoryLine } from "../../parts/story/story_line";
import type { Placed } from "../../parts/tournament/standings";

export interface Row {
  id: string;
  name: string;
  /** Null leaves its space empty. */
  place?: number | null;
  note?: string;
  value?: string;
  /** From 0 to 1, as a bar. */
  done?: number;
  /** The places gained in the last round. */
  rise?: number;
  /** The place is earned, and no longer a forecast. */
  won?: boolean;
  faint?: boolean;
  /** It and its neighbour are the two sides of a match. */
  match?: boolean;
}

export interface Duel {
  drawing: Drawing;
  /** A racer is cheered for a few seconds after their finish. */
  sides: (Standing & { board: BoardView; isCheered: boolean })[];
  pinnable: string[];
  lines: StoryLine[];
  title: string;
  /** False if the connection is down. */
  askStep(racer: string): boolean;
}

/** A list, and at most one thing beside it. A bracket has the screen to itself. */
export interface Slide {
  name: string;
  title: string;
  note?: string;
  rows: Row[];
  /** Shown first, so that the rows can be seen to move. */
  before?: Row[];
  invite?: boolean;
  /** Seconds. */
  countdown?: number;
  podium?: Placed[];
  duel?: Duel | null;
  bracket?: TournamentPage;
}

export interface Finisher {
  id: string;
  name: string;
  place: number;
  time: number;
  /** In a knockout, where places mean nothing: the name of their opponent. */
  beats?: string;
}

export interface Clock {
  time: string;
  note: string;
  urgent?: boolean;
}

export interface Scene {
  /** When it changes, the slides begin again. */
  moment: string;
  /** They take turns. */
  slides: Slide[];
  title: string;
  /** Facts, side by side. */
  subtitle: (string | false | 0 | null | undefined)[];
  /** Whose `finishers` these are. */
  race: string;
  finishers: Finisher[];
  clock: Clock | null;
  /** Empty if nobody can join. */
  url: string;
  announcement: string;
  /** For a stage that is asked for boards. */
  boardsNote: string;
}

export interface Source {
  /** Null while it does not know enough. */
  scene(): Scene | null;
  /** Why there is nothing more to show. A view that asks renders again when it changes. */
  ended(): { code: string; message: string } | null;
}

export const BOARDS_NOTES = {
  coming: t("Boards are on: racers should not see this screen."),
  hidden: t("No boards: they are hidden while the race runs."),
  unshown: t("No boards: no racer is showing theirs. All of them come at the end."),
  early: t("No boards: the chart appears when all have started."),
  racer: t("No boards: this browser has a seat in the race."),
};

const URGENT_MS = 30_000;
const DAY_MS = 24 * 3600_000;

export function raceClock(now: number, startsAt: number, deadline: number | null): Clock {
  const left = (deadline ?? Infinity) - now;
  return {
    time: clockTime(Math.min(now, deadline ?? now) - startsAt),
    note: deadline ? t("{time} left", { time: clockTime(left + 999) }) : "",
    urgent: left < URGENT_MS,
  };
}

export function clockUntil(
  event: "start" | "opening" | "close" | "showing",
  at: number,
  now: number,
): Clock | null {
  if (at <= now) return null;
  const days = Math.floor((at - now) / DAY_MS);
  const day = days ? ({ weekday: "short", day: "numeric", month: "short" } as const) : {};
  const when = new Date(at).toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
  const notes = {
    start: t("{days, plural, =0 {Starts at {when}, in} other {Starts on {when}, in}}", { days, when }),
    opening: t("{days, plural, =0 {Opens at {when}, in} other {Opens on {when}, in}}", { days, when }),
    close: t("{days, plural, =0 {Closes at {when}, in} other {Closes on {when}, in}}", { days, when }),
    showing: t("Shown from {when}, in", { when }),
  };
  return {
    time: days ? t("{days, plural, one {# day} other {# days}}", { days }) : clockTime(at - now + 999),
    note: notes[event],
  };
}

export function racersText(count: number) {
  return t("{count, plural, one {# racer} other {# racers}}", { count });
}

export function countdownSlide(startsAt: number, now: number, racers: Row[]): Slide {
  return {
    name: "countdown",
    title: t("Get ready"),
    note: racersText(racers.length),
    countdown: Math.max(1, Math.ceil((startsAt - now) / 1000)),
    rows: racers.map(({ id, name, note, match }) => ({ id, name, note, match })),
  };
}

export function liveSlide(rows: Row[], duel: Duel | null): Slide {
  const note = t("{finished} of {all} finished", {
    finished: rows.filter((row) => row.won).length,
    all: rows.length,
  });
  return { name: "live", title: t("Live"), note, rows, duel };
}

type Racer = Pick<Result, "status" | "reason" | "name" | "place"> & { id: string; time: number | null };

export function racerRow(racer: Racer, done = 0, online = true): Row {
  const { id, name, place, time, status } = racer;
  if (time !== null) return { id, name, place, value: exactTime(time), won: true };
  if (status !== "solving") return { id, name, place: null, value: standingText(racer), faint: true };
  const value = online ? t("{percent}%", { percent: percentDone(done) }) : t("Away");
  return { id, name, place: done > 0 ? place : null, value, done, faint: !online };
}

export function standingRow({ player: id, racer, place, time, done }: Standing) {
  return racerRow({ ...racer, id, place, time }, done, racer.online);
}

/** A full board can be wrong, so nobody who is still solving reads 100%. */
export function percentDone(done: number) {
  return Math.min(99, Math.floor(100 * done));
}

export function podiumSlide(name: string, title: string, rows: Row[]): Slide {
  const podium = rows.flatMap(({ won, place, name, value: score = "" }) =>
    won && place ? { place, name, score } : [],
  );
  return { name, title, rows, podium };
}

export function pointsRow({
  id,
  name,
  place,
  points,
}: {
  id: string;
  name: string;
  place: number;
  points: number;
}): Row {
  return {
    id,
    name,
    place,
    value: t("{points, plural, one {# pt} other {# pts}}", { points }),
    won: points > 0,
  };
}

/** Explains a table in which equal points have different places. */
export function tieNote(rows: Row[]) {
  const isBroken = rows.some(
    (row, at) => row.value === rows[at + 1]?.value && row.place !== rows[at + 1].place,
  );
  return isBroken ? t("Less time breaks a tie") : "";
}

/** A table that opens as it was before the last round, and then moves. */
export function standingsSlide(title: string, rows: Row[], earlier: Row[]): Slide {
  const places = new Map(earlier.map(({ id, place }) => [id, place]));
  return {
    name: "standings",
    title,
    note: tieNote(rows),
    rows: rows.map((row) => ({ ...row, rise: (places.get(row.id) ?? row.place ?? 0) - (row.place ?? 0) })),
    before: earlier.length ? [...earlier].sort((a, b) => (a.place ?? 0) - (b.place ?? 0)) : undefined,
  };
}

// What a commentator would say of a race. It touches no page.

import type { Happening } from "wire";
import { t } from "../../lib/messages";
import type { Model } from "../../net/room_model";
import { isAtWork, ranking, type Standing } from "../race/ranking";
import type { News, StoryLine } from "./story_line";

/** What has been seen of one racer. */
interface Run {
  correct: number;
  done: number;
  gainedAt: number;
  stallTold: boolean;
  wrongSince: number | null;
  blunderTold: boolean;
}

/** What has been told of one race, as plain data. */
export interface Told {
  race: string;
  lines: StoryLine[];
  names: Record<string, string>;
  count: number;
  lastHappening: number;
  leader: string | null;
  runs: [string, Run][];
}

/** Holds a story while its page is away. */
export interface StoryKeeper {
  recall(race: string): Told | undefined;
  keep(told: Told): void;
}

/** A wrong mark that goes sooner is a slip of the hand, as it is in the analysis. */
const SLIP_MS = 3000;
const STALL_MS = 30_000;
const LEAD_HELD_MS = 2000;
/** So that two who are neck and neck do not take turns in the feed. */
const LEAD_MARGIN = 0.02;
/** In a larger field, only this many at the front of those still solving have their drops and troubles told. */
const FRONT = 6;
/** Between two such lines in a larger field. */
const PAUSE_MS = 4000;
const LINES_KEPT = 150;

/** Turns successive models of a room into the lines of a feed. */
export class RaceStory {
  /** Oldest first. */
  lines: StoryLine[] = [];
  ranking: Standing[] = [];

  #race = "";
  /** As at the last look. */
  #names: Told["names"] = {};
  #count = 0;
  #lastHappening = -1;
  #quietUntil = 0;
  #runs = new Map<string, Run>();
  #leader: string | null = null;
  #challenger: { player: string; since: number } | null = null;
  readonly #keeper?: StoryKeeper;

  constructor(keeper?: StoryKeeper) {
    this.#keeper = keeper;
  }

  /**
   * Call it at each update and about once a second, since a stall sends nothing. It gives the new lines.
   * @param now On the server's clock.
   * @param sides The model with each shared board as one racer.
   */
  follow(model: Model, now: number, sides: Model = model) {
    const { code, round, phase, starts_at: startsAt, delay_ms: delay = 0 } = model.room;
    const race = `${code} ${round} ${startsAt}`;
    const isFirstLook = this.#race !== race;
    if (isFirstLook) this.#begin(race);
    const linesBefore = this.lines;
    this.#followNames(model.racers);
    this.ranking = ranking(sides);
    const solving = this.ranking.filter(({ racer }) => isAtWork(racer));
    const ms = now - delay - (startsAt ?? now);
    const fresh = this.#happenings(model, solving, sides.racers);
    if (phase === "racing" && ms >= 0) {
      fresh.push(...this.#leadChange(ms, isFirstLook));
      for (const [index, standing] of solving.entries()) {
        const trouble = this.#trouble(sides, standing, ms, () => this.#mayTell(index, solving.length, ms));
        if (trouble) fresh.push(this.#line(standing, ms, trouble));
      }
    }
    if (fresh.length) this.lines = [...this.lines, ...fresh].sort((a, b) => a.ms - b.ms).slice(-LINES_KEPT);
    if (this.lines !== linesBefore) this.#keeper?.keep(this.#told());
    return fresh;
  }

  /** A racer who is deleted loses their name in the lines that have been told, too. */
  #followNames(racers: Model["racers"]) {
    const before = this.#names;
    this.#names = Object.fromEntries(Object.entries(racers).map(([player, { name }]) => [player, name]));
    const latest = ({ player, name }: StoryLine) => (name === before[player] && racers[player]?.name) || name;
    if (this.lines.some((line) => latest(line) !== line.name))
      this.lines = this.lines.map((line) => ({ ...line, name: latest(line) }));
  }

  #begin(race: string) {
    this.#race = race;
    const told = this.#keeper?.recall(race);
    this.lines = told?.lines ?? [];
    this.#names = told?.names ?? {};
    this.#count = told?.count ?? this.#count;
    this.#lastHappening = told?.lastHappening ?? -1;
    this.#leader = told?.leader ?? null;
    this.#runs = new Map(told?.runs);
    this.#quietUntil = 0;
    this.#challenger = null;
  }

  #told(): Told {
    return {
      race: this.#race,
      lines: this.lines,
      names: this.#names,
      count: this.#count,
      lastHappening: this.#lastHappening,
      leader: this.#leader,
      runs: [...this.#runs],
    };
  }

  #happenings(model: Model, solving: Standing[], sides: Model["racers"]): StoryLine[] {
    const untold = model.feed.filter(({ id }) => id > this.#lastHappening);
    this.#lastHappening = untold.at(-1)?.id ?? this.#lastHappening;
    return untold.flatMap((happening) => {
      const { at, player, tally } = happening;
      const ms = at - (model.room.starts_at ?? at);
      const { team } = model.racers[player];
      const side = this.ranking.find((one) =>
        sides[player] ? one.player === player : one.racer.team === team,
      );
      if (tally || happening.kind === "failed") {
        const index = side ? solving.indexOf(side) : -1;
        const isCrowd = this.ranking.length > FRONT;
        if (
          isPlayedOut(happening, model) ||
          (isCrowd && (index < 0 || !this.#mayTell(index, solving.length, ms)))
        )
          return [];
      }
      const place = this.ranking.length > 2 ? side?.place : undefined;
      return {
        id: `happening ${happening.id}`,
        ms,
        player,
        name: nameIn(happening, model),
        ...newsOf(happening, model, place),
      };
    });
  }

  /**
   * Asking uses up the turn.
   * @param index Among those who are solving.
   */
  #mayTell(index: number, solving: number, ms: number) {
    if (solving <= FRONT) return true;
    if (index >= FRONT || ms < this.#quietUntil) return false;
    this.#quietUntil = ms + PAUSE_MS;
    return true;
  }

  /**
   * Once someone has finished, the lead is settled.
   * @param isFirstLook Whoever leads then has not just taken the lead.
   */
  #leadChange(ms: number, isFirstLook: boolean) {
    const [first, second] = this.ranking;
    if (!second || !isAtWork(first.racer)) return [];
    if (isFirstLook && first.done > second.done) this.#leader = first.player;
    const rival = this.ranking.find((one) => one.player === this.#leader && isAtWork(one.racer)) ?? second;
    if (first.player === this.#leader || first.done - rival.done < LEAD_MARGIN) {
      this.#challenger = null;
      return [];
    }
    if (this.#challenger?.player !== first.player) this.#challenger = { player: first.player, since: ms };
    if (ms - this.#challenger.since < LEAD_HELD_MS || ms < this.#leadToldAt() + 2 * PAUSE_MS) return [];
    this.#leader = first.player;
    return [this.#line(first, ms, { kind: "lead" })];
  }

  #leadToldAt() {
    return this.lines.findLast((line) => line.kind === "lead")?.ms ?? -Infinity;
  }

  /** Only of a board that comes judged. A mending is told whenever its blunder was. */
  #trouble(
    { boards, room }: Model,
    { player, racer, done }: Standing,
    ms: number,
    mayTell: () => boolean,
  ): News | null {
    const { wrong, correct, left } = boards[player] ?? {};
    if (!wrong) return null;
    // Before this page looked, the last stroke is the latest that the racer can have got further.
    const lastMove = (racer.active_at || racer.starts_at || room.starts_at || 0) - (room.starts_at ?? 0);
    const seen = { correct: correct ?? 0, done: left == null ? 0 : done };
    const run = this.#runs.get(player) ?? {
      ...seen,
      gainedAt: lastMove,
      stallTold: false,
      wrongSince: null,
      blunderTold: false,
    };
    this.#runs.set(player, run);
    if (seen.correct > run.correct || seen.done > run.done) {
      run.stallTold &&= lastMove === run.gainedAt;
      run.gainedAt = lastMove;
    }
    Object.assign(run, seen);
    run.wrongSince = wrong.length ? (run.wrongSince ?? ms) : null;

    if (run.blunderTold && !wrong.length) {
      run.blunderTold = false;
      return { kind: "mended" };
    }
    if (!run.blunderTold && ms - (run.wrongSince ?? ms) >= SLIP_MS && mayTell()) {
      run.blunderTold = true;
      return { kind: "blunder", marks: wrong.length };
    }
    if (!run.stallTold && racer.online && ms - run.gainedAt >= STALL_MS && mayTell()) {
      run.stallTold = true;
      return { kind: "stall", forMs: ms - run.gainedAt };
    }
    return null;
  }

  #line({ player, racer }: Standing, ms: number, news: News): StoryLine {
    return { id: `story ${this.#count++}`, ms, player, name: racer.name, ...news };
  }
}

function newsOf(happening: Happening, model: Model, place?: number): News {
  const { player, kind, tally } = happening;
  if (tally) return { kind: "drop", tally };
  if (kind === "failed") return { kind };
  if (kind !== "solved") return { kind: "gave-up", reason: model.racers[player].reason };
  const time = model.room.results.find((result) => result.player === player)?.time_ms ?? 0;
  return isPlayedOut(happening, model) ? { kind, wouldTakeMs: time } : { kind, place };
}

/** A shared board is finished by its team. */
function nameIn({ player, kind }: Happening, model: Model) {
  const { name, team } = model.racers[player];
  const asTeam = kind === "solved" && model.room.options.teams === "shared" && !isComputer(model, player);
  return asTeam && team ? t("Team {team}", { team }) : name;
}

function isComputer({ room }: Model, player: string) {
  return room.people.some((person) => person.id === player && person.bot);
}

/** Whether it is from the rest of a computer's plan, which is played out at once when the race ends. */
function isPlayedOut({ player, at }: Happening, model: Model) {
  const { results, starts_at: startsAt } = model.room;
  const last = model.feed.at(-1)?.at ?? at;
  const time = results.find((result) => result.player === player)?.time_ms ?? 0;
  return isComputer(model, player) && at === last && time > last - (startsAt ?? 0);
}

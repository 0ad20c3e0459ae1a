// What a commentator would say of a race. It touches no page.

/** @import {Happening} from "wire" */
/** @import {Model} from "../net/room_model.js" */
/** @import {Standing} from "./ranking.js" */
import { clockTime, counted, tallyText } from "../lib/format.js";
import { standingText } from "./person.js";
import { isAtWork, ordinal, ranking } from "./ranking.js";

/**
 * @typedef {object} StoryLine It reads as `name`, then `words`.
 * @property {string} id
 * @property {number} ms On the race's clock.
 * @property {string} player
 * @property {string} name
 * @property {Happening["kind"] | "lead" | "blunder" | "mended" | "stall"} kind
 * @property {string} words
 */

/**
 * @typedef {object} Run What has been seen of one racer.
 * @property {number} correct
 * @property {number} done
 * @property {number} gainedAt
 * @property {boolean} stallTold
 * @property {number | null} wrongSince
 * @property {boolean} blunderTold
 */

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

/**
 * The two neighbours still solving who are closest, with a bias to the front. Null if fewer are solving.
 * @param {Standing[]} ranked
 * @param {string[]} [shown] The pair on show, which stays unless another is clearly closer.
 * @returns {[Standing, Standing] | null}
 */
export function closestContest(ranked, shown = []) {
  const solving = ranked.filter(({ racer }) => isAtWork(racer));
  const pairs = solving.slice(1).map((second, index) => {
    const first = solving[index];
    const stays = shown.includes(first.player) && shown.includes(second.player);
    return { first, second, dullness: first.done - second.done + 0.03 * index - (stays ? 0.1 : 0) };
  });
  const [best] = pairs.sort((a, b) => a.dullness - b.dullness);
  return best ? [best.first, best.second] : null;
}

/** Turns successive models of a room into the lines of a feed. */
export class RaceStory {
  /** @type {StoryLine[]} Oldest first. */
  lines = [];
  /** @type {Standing[]} */
  ranking = [];

  #race = "";
  /** @type {Model["racers"]} As at the last look. */
  #racers = {};
  #count = 0;
  #lastHappening = -1;
  #quietUntil = 0;
  /** @type {Map<string, Run>} */
  #runs = new Map();
  /** @type {string | null} */
  #leader = null;
  /** @type {{player: string, since: number} | null} */
  #challenger = null;

  /**
   * Call it at each update and about once a second, since a stall sends nothing. It gives the new lines.
   * @param {Model} model
   * @param {number} now On the server's clock.
   * @param {Model} [sides] The model with each shared board as one racer.
   */
  follow(model, now, sides = model) {
    const { code, round, phase, starts_at: startsAt, delay_ms: delay = 0 } = model.room;
    const isFirstLook = this.#race !== `${code} ${round}`;
    if (isFirstLook) this.#begin(`${code} ${round}`);
    this.#followNames(model.racers);
    this.ranking = ranking(sides);
    const solving = this.ranking.filter(({ racer }) => isAtWork(racer));
    const ms = now - delay - (startsAt ?? now);
    const fresh = this.#happenings(model, solving, sides.racers);
    if (phase === "racing" && ms >= 0) {
      fresh.push(...this.#leadChange(ms, isFirstLook));
      for (const [index, standing] of solving.entries()) {
        const trouble = this.#trouble(sides, standing, ms, () => this.#mayTell(index, solving.length, ms));
        if (trouble) fresh.push(this.#line(standing, ms, ...trouble));
      }
    }
    if (fresh.length) this.lines = [...this.lines, ...fresh].sort((a, b) => a.ms - b.ms).slice(-LINES_KEPT);
    return fresh;
  }

  /**
   * A racer who is deleted loses their name in the lines that have been told, too.
   * @param {Model["racers"]} racers
   */
  #followNames(racers) {
    const before = this.#racers;
    this.#racers = racers;
    /** @param {StoryLine} line */
    const latest = ({ player, name }) => (name === before[player]?.name && racers[player]?.name) || name;
    if (this.lines.some((line) => latest(line) !== line.name))
      this.lines = this.lines.map((line) => ({ ...line, name: latest(line) }));
  }

  /** @param {string} race */
  #begin(race) {
    this.#race = race;
    this.lines = [];
    this.#lastHappening = -1;
    this.#quietUntil = 0;
    this.#leader = this.#challenger = null;
    this.#runs.clear();
  }

  /**
   * @param {Model} model
   * @param {Standing[]} solving
   * @param {Model["racers"]} sides
   * @returns {StoryLine[]}
   */
  #happenings(model, solving, sides) {
    const untold = model.feed.filter(({ id }) => id > this.#lastHappening);
    this.#lastHappening = untold.at(-1)?.id ?? this.#lastHappening;
    return untold.flatMap((happening) => {
      const { at, player, kind, tally } = happening;
      const ms = at - (model.room.starts_at ?? at);
      const { team } = model.racers[player];
      const side = this.ranking.find((one) =>
        sides[player] ? one.player === player : one.racer.team === team,
      );
      if (tally) {
        const index = side ? solving.indexOf(side) : -1;
        const isCrowd = this.ranking.length > FRONT;
        if (
          isPlayedOut(happening, model) ||
          (isCrowd && (index < 0 || !this.#mayTell(index, solving.length, ms)))
        )
          return [];
      }
      const place = this.ranking.length > 2 ? side?.place : undefined;
      return { id: `happening ${happening.id}`, ms, player, kind, ...wordsFor(happening, model, place) };
    });
  }

  /**
   * Asking uses up the turn.
   * @param {number} index Among those who are solving.
   * @param {number} solving
   * @param {number} ms
   */
  #mayTell(index, solving, ms) {
    if (solving <= FRONT) return true;
    if (index >= FRONT || ms < this.#quietUntil) return false;
    this.#quietUntil = ms + PAUSE_MS;
    return true;
  }

  /**
   * Once someone has finished, the lead is settled.
   * @param {number} ms
   * @param {boolean} isFirstLook Whoever leads then has not just taken the lead.
   */
  #leadChange(ms, isFirstLook) {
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
    return [this.#line(first, ms, "lead", "takes the lead")];
  }

  #leadToldAt() {
    return this.lines.filter((line) => line.kind === "lead").at(-1)?.ms ?? -Infinity;
  }

  /**
   * Only of a board that comes judged. A mending is told whenever its blunder was.
   * @param {Model} model
   * @param {Standing} standing
   * @param {number} ms
   * @param {() => boolean} mayTell
   * @returns {[StoryLine["kind"], string] | null}
   */
  #trouble({ boards, room }, { player, racer, done }, ms, mayTell) {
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
      return ["mended", "has mended the mistake"];
    }
    if (!run.blunderTold && ms - (run.wrongSince ?? ms) >= SLIP_MS && mayTell()) {
      run.blunderTold = true;
      return ["blunder", `has gone wrong: ${counted(wrong.length, "mark")}`];
    }
    if (!run.stallTold && racer.online && ms - run.gainedAt >= STALL_MS && mayTell()) {
      run.stallTold = true;
      return ["stall", `has been stuck for ${clockTime(ms - run.gainedAt)}`];
    }
    return null;
  }

  /**
   * @param {Standing} standing
   * @param {number} ms
   * @param {StoryLine["kind"]} kind
   * @param {string} words
   * @returns {StoryLine}
   */
  #line({ player, racer }, ms, kind, words) {
    return { id: `story ${this.#count++}`, ms, player, name: racer.name, kind, words };
  }
}

/**
 * @param {Happening} happening
 * @param {Model} model
 * @param {number} [place]
 */
function wordsFor(happening, model, place) {
  const { player, kind, tally } = happening;
  const racer = model.racers[player];
  if (tally) return { name: racer.name, words: `dropped: ${tallyText(tally)}` };
  if (kind !== "solved") return { name: racer.name, words: standingText(racer).toLowerCase() };
  const result = model.room.results.find((result) => result.player === player);
  const asTeam = model.room.options.teams === "shared" && !isComputer(model, player);
  return {
    name: asTeam ? `Team ${racer.team}` : racer.name,
    words: isPlayedOut(happening, model)
      ? `would have finished in ${clockTime(result?.time_ms ?? 0)}`
      : `finished${place ? ` ${ordinal(place)}` : ""}`,
  };
}

/**
 * @param {Model} model
 * @param {string} player
 */
function isComputer({ room }, player) {
  return room.people.some((person) => person.id === player && person.bot);
}

/**
 * Whether it is from the rest of a computer's plan, which is played out at once when the race ends.
 * @param {Happening} happening
 * @param {Model} model
 */
function isPlayedOut({ player, at }, model) {
  const { results, starts_at: startsAt } = model.room;
  const last = model.feed.at(-1)?.at ?? at;
  const time = results.find((result) => result.player === player)?.time_ms ?? 0;
  return isComputer(model, player) && at === last && time > last - (startsAt ?? 0);
}

/** @import {ServerMessage} from "wire" */
/** @import {Model} from "../../net/room_model.js" */
/** @import {Standing} from "../../ui/ranking.js" */
/** @import {Duel} from "./duel.js" */
import { updated } from "../../net/room_model.js";
import { RoomSocket } from "../../net/room_socket.js";
import { closestContest, RaceStory } from "../../ui/race_story.js";
import { sidesOf } from "../../ui/sides.js";

/** The audience needs a while to take two boards in, and to see one finished. */
const PAIR_HELD_MS = 8000;

/**
 * @typedef {object} Listener
 * @property {(model: Model) => void} [update]
 * @property {(text: string) => void} [outage] Empty once it is over.
 * @property {(refusal: {code: string, message: string}) => void} [refused] Nothing follows it.
 */

/** One room, through a socket that is nobody's. */
export class StageRoom {
  /** @type {Model | null} */
  model = null;
  url = "";

  #story = new RaceStory();
  #refusal = { code: "", message: "The server closed the connection." };
  /** @type {string[]} */
  #pair = [];
  #pairedAt = -Infinity;
  #listener;

  /**
   * @param {string} code
   * @param {boolean} withBoards
   * @param {Listener} listener
   */
  constructor(code, withBoards, listener) {
    this.code = code;
    this.#listener = listener;
    this.socket = new RoomSocket(
      code,
      {
        message: (message) => this.#receive(message),
        down: (forGood) =>
          forGood ? listener.refused?.(this.#refusal) : listener.outage?.("Connection lost. Reconnecting…"),
      },
      `&stage=${withBoards ? "boards" : "standings"}`,
    );
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "welcome") {
      this.url = message.url;
      this.#listener.outage?.("");
    } else if (message.type === "update") {
      this.model = updated(this.model, message, null);
      this.#listener.update?.(this.model);
    } else if (message.type === "storage") {
      this.#listener.outage?.(message.up ? "" : "The server is reconnecting.");
    } else if (message.type === "error") this.#refusal = message;
  }

  /**
   * The ranking now, and the boards to show if any have come.
   * @param {Model} model
   * @param {[string, string][]} [matches] In a knockout, only these are contests.
   * @returns {{ranked: Standing[], duel: Duel | null}}
   */
  follow(model, matches) {
    const now = this.socket.clock.now();
    const sides = sidesOf(model, now);
    this.#story.follow(model, now, sides);
    const { ranking: ranked, lines } = this.#story;
    const shown = ranked.filter(({ player }) => sides.boards[player]);
    if (!model.drawing || !shown.length) return { ranked, duel: null };
    /** @param {string[]} players */
    const seated = (players) => players.flatMap((id) => shown.find(({ player }) => player === id) ?? []);
    if (now - this.#pairedAt > PAIR_HELD_MS || seated(this.#pair).length < Math.min(2, shown.length)) {
      const pair = (matches && closestMatch(matches.map(seated))) ?? closestContest(shown, this.#pair);
      const players = (pair ?? lastContest(shown)).map(({ player }) => player);
      if (!players.every((player) => this.#pair.includes(player)))
        [this.#pair, this.#pairedAt] = [players, now];
    }
    const pair = seated(this.#pair).map((standing) => ({
      ...standing,
      board: sides.boards[standing.player],
    }));
    return { ranked, duel: { drawing: model.drawing, pair, lines, title: "" } };
  }
}

/**
 * Of those that are undecided, with a bias to the one that is furthest on.
 * @param {Standing[][]} matches
 */
function closestMatch(matches) {
  /** @param {Standing[]} match */
  const dullness = ([a, b]) => Math.abs(a.done - b.done) - Math.max(a.done, b.done) / 2;
  return matches
    .filter((match) => match.length === 2 && match.every(({ racer }) => racer.status === "solving"))
    .sort((a, b) => dullness(a) - dullness(b))[0];
}

/**
 * With fewer than two solving: whoever still is, beside the racer just ahead.
 * @param {Standing[]} ranked
 */
function lastContest(ranked) {
  const first = Math.max(0, ranked.findIndex(({ racer }) => racer.status === "solving") - 1);
  return ranked.slice(first, first + 2);
}

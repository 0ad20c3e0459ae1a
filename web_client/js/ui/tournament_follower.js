/** @import {TournamentPage, TournamentStatus} from "wire" */
/** @import {Refusal} from "../net/api.js" */
import { api } from "../net/api.js";
import { ServerClock } from "../net/clock.js";

const RETRY_MS = 1500;
const LONGEST_REQUEST_MS = 10_000;
const PAGE_EVERY_POLLS = 2;

/**
 * @typedef {object} Listener
 * @property {(status: TournamentStatus) => void} status After every answer.
 * @property {(page: TournamentPage) => void} [page] With it, the whole tournament is fetched when it changes.
 * @property {(refusal: Refusal | null) => void} trouble Null once it is over. After `not-found` nothing follows.
 */

/** Keeps asking how a tournament stands, in a hidden tab too, since a round can start at any time. */
export class TournamentFollower {
  clock = new ServerClock();
  /** @type {TournamentStatus | null} */
  status = null;
  #path;
  #query;
  #listener;
  #timer = 0;
  #asked = 0;
  #isStopped = false;
  #pageFor = "";
  #pageAt = -Infinity;

  /**
   * @param {string} code
   * @param {Listener} listener
   * @param {boolean} [everyone] With the whole live ranking.
   */
  constructor(code, listener, everyone = false) {
    this.#path = `/tournaments/${code}`;
    this.#query = everyone ? "?everyone" : "";
    this.#listener = listener;
    addEventListener("visibilitychange", () => document.hidden || this.refresh());
    for (const type of ["online", "pageshow"]) addEventListener(type, () => this.status && this.refresh());
    this.refresh();
  }

  /**
   * Posts one of the actions that answer with the status. Throws a Refusal.
   * @param {string} action
   * @param {object} [body]
   */
  async act(action, body = {}) {
    await api(`${this.#path}/${action}`, body);
    this.#pageAt = -Infinity;
    await this.refresh();
  }

  stop() {
    this.#isStopped = true;
  }

  async refresh() {
    if (this.#isStopped) return;
    const asked = ++this.#asked;
    this.#refreshIn(LONGEST_REQUEST_MS);
    try {
      const sent = performance.now();
      /** @type {TournamentStatus} */
      const status = await api(`${this.#path}/status${this.#query}`);
      if (asked !== this.#asked) return;
      this.clock.sample(sent, status.now);
      this.status = status;
      this.#listener.status(status);
      await this.#fetchPageIfChanged(status, asked);
      this.#listener.trouble(null);
      this.#refreshIn(status.poll_ms);
    } catch (error) {
      if (asked !== this.#asked) return;
      const refusal = /** @type {Refusal} */ (error);
      if (refusal.code === "not-found") clearTimeout(this.#timer);
      else this.#refreshIn(RETRY_MS);
      this.#listener.trouble(refusal);
    }
  }

  /**
   * @param {TournamentStatus} status
   * @param {number} asked
   */
  async #fetchPageIfChanged(status, asked) {
    const isOwnTimeUp = status.now >= (status.you?.attempt?.ends_at ?? Infinity);
    const moment = `${status.phase} ${isOwnTimeUp} `;
    // While a crowd enters, the version changes many times a second.
    const canWait =
      this.#pageFor.startsWith(moment) &&
      performance.now() - this.#pageAt < (PAGE_EVERY_POLLS - 0.5) * status.poll_ms;
    if (!this.#listener.page || this.#pageFor === moment + status.version || canWait) return;
    /** @type {TournamentPage} */
    const page = await api(this.#path);
    if (asked !== this.#asked) return;
    this.#pageFor = moment + status.version;
    this.#pageAt = performance.now();
    this.#listener.page(page);
  }

  /** @param {number} ms */
  #refreshIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.refresh(), ms);
  }
}

import { encode } from "@msgpack/msgpack";
import type { ClientMessage, ServerMessage } from "wire";
import { ServerClock } from "./clock";
import { abandon, openSocket, retryWaitMs } from "./socket";

const WATCH_EVERY_MS = 250;
const QUIET_MS = { racing: 1500, otherwise: 8000 };
const RESYNC_MS = 10_000;
const PONG_PATIENCE_MS = 3500;
const OPEN_PATIENCE_MS = 10_000;
const LONGEST_RETRY_MS = 4000;

/** The server would take an undefined value for null, and refuse it. */
export function encoded(message: ClientMessage | undefined) {
  return encode(message, { ignoreUndefined: true });
}

/** A room's socket. It notices a dead connection, reconnects, and keeps within the server's rate limit. */
export class RoomSocket {
  clock = new ServerClock();
  up = false;
  /** A racer needs to hear of a dead connection sooner than a spectator. */
  racing = false;

  #open;
  #listener;
  #socket: WebSocket | undefined;
  #queue: ClientMessage[] = [];
  #perWatch = 1;
  #allowance = 0;
  #failures = 0;
  #retry = 0;
  #openedAt = 0;
  #heardAt = 0;
  #pingedAt = 0;
  #answerDue = Infinity;
  #watcher;

  /** @param query More of it. */
  constructor(
    code: string,
    listener: { message: (message: ServerMessage) => void; down: (forGood: boolean) => void },
    query: string = "",
  ) {
    this.#open = () =>
      openSocket<ServerMessage>(
        `/rooms/${code}/socket`,
        (message) => this.#receive(message),
        (why) => this.#disconnect(why >= 4400 && why < 4500),
        query,
      );
    this.#listener = listener;
    this.#connect();
    this.#watcher = setInterval(() => this.#watch(), WATCH_EVERY_MS);
    const wake = () => (this.#retry ? this.#connect() : this.#ping());
    for (const event of ["online", "focus", "visibilitychange"]) addEventListener(event, wake);
  }

  /** False if the connection is down. Nothing is kept for later: strokes have an outbox of their own. */
  send(message: ClientMessage) {
    if (this.up) this.#queue.push(message);
    this.#drain();
    return this.up;
  }

  /** For good, and with no word to the listener. */
  close() {
    clearInterval(this.#watcher);
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.#listener = { message() {}, down() {} };
    this.#disconnect(true);
  }

  #drain() {
    for (; this.#allowance > 0 && this.#queue.length; this.#allowance--) {
      this.#socket?.send(encoded(this.#queue.shift()));
    }
  }

  #connect() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.#openedAt = performance.now();
    this.#answerDue = this.#openedAt + OPEN_PATIENCE_MS;
    this.#socket = this.#open();
  }

  #receive(message: ServerMessage) {
    this.#heardAt = performance.now();
    this.#answerDue = Infinity;
    if (message.type === "pong") return this.clock.sample(message.sent, message.now);
    if (message.type === "welcome") {
      this.up = true;
      // Half the limit, since a network can bunch messages up.
      this.#perWatch = Math.ceil((message.max_messages_per_second * WATCH_EVERY_MS) / 2000);
      this.#allowance = 2 * this.#perWatch;
      this.clock.sample(this.#openedAt, message.now);
      this.#ping();
    }
    this.#listener.message(message);
  }

  #ping() {
    if (!this.up) return;
    this.#pingedAt = performance.now();
    this.#answerDue = Math.min(this.#answerDue, this.#pingedAt + PONG_PATIENCE_MS);
    this.#socket?.send(encoded({ type: "ping", sent: this.#pingedAt }));
  }

  #watch() {
    const now = performance.now();
    this.#allowance = Math.min(this.#allowance + this.#perWatch, 2 * this.#perWatch);
    this.#drain();
    if (now > this.#answerDue) return this.#disconnect(false);
    const quiet =
      now - Math.max(this.#heardAt, this.#pingedAt) > QUIET_MS[this.racing ? "racing" : "otherwise"];
    if (quiet || now - this.#pingedAt > RESYNC_MS) this.#ping();
  }

  #disconnect(forGood: boolean) {
    abandon(this.#socket);
    const lasted = this.up && performance.now() - this.#openedAt > LONGEST_RETRY_MS;
    this.#failures = lasted ? 0 : this.#failures + 1;
    this.#socket = undefined;
    this.#queue = [];
    this.#answerDue = Infinity;
    this.up = false;
    if (!forGood)
      this.#retry = setTimeout(() => this.#connect(), retryWaitMs(this.#failures, LONGEST_RETRY_MS));
    this.#listener.down(forGood);
  }
}

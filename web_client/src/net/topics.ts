// The page's one socket for topics. It is open only while something is subscribed.

import { encode } from "@msgpack/msgpack";
import type { TopicMessage, TopicRequest } from "wire";
import { Refusal } from "./api";
import { abandon, openSocket, retryWaitMs } from "./socket";

const QUIET_MS = 25_000;
const ANSWER_PATIENCE_MS = 8000;
const LONGEST_RETRY_MS = 8000;
/** A page often drops one topic just before it takes another. */
const LINGER_MS = 1000;

/** By two clocks, since the first stands still while a device sleeps, and the second can be set. */
export type Moment = [performanceNow: number, dateNow: number];

export interface Listener {
  /** When the last read began. With it, a change between then and the subscription is told too. */
  readAt?(): Moment;
  /** Also after each reconnection. */
  subscribed?(): void;
  /** @param spreadMs A crowd should spread its reads over this long. */
  changed?(spreadMs: number): void;
  go?(code: string): void;
  news?(data: unknown): void;
  /** It is tried again at the next reconnection, or soon if it came too fast. */
  refused?(refusal: Refusal): void;
}

const listeners = new Map<string, Set<Listener>>();
let socket: WebSocket | undefined;
/** When the server said that its time was `now`. Unset until it has. */
let welcome: { now: number; at: Moment } | undefined;
/** Kept through reconnections, in case the server's clock has been set forward meanwhile. */
const reckoned = new WeakMap<Moment, number>();
let [failures, retry, watchdog, linger] = [0, 0, 0, 0];

/** Until the function that it gives is called, through reconnections, and in a hidden page too. */
export function subscribe(topic: string, listener: Listener) {
  const others = listeners.get(topic) ?? new Set();
  listeners.set(topic, others.add(listener));
  clearTimeout(linger);
  if (!socket && !retry) connect();
  ask(topic, [listener]);
  return () => {
    if (!others.delete(listener) || others.size) return;
    listeners.delete(topic);
    send({ type: "unsubscribe", topic });
    if (!listeners.size) linger = setTimeout(disconnect, LINGER_MS);
  };
}

/** The earliest that the server's time can have been at each one's last read. */
function readTimes(askers: Iterable<Listener>) {
  return [...askers].flatMap(({ readAt }) => {
    const read = readAt?.();
    if (!read || !welcome) return [];
    const { now, at } = welcome;
    const time = Math.min(now + read[0] - at[0], now + read[1] - at[1], reckoned.get(read) ?? Infinity);
    reckoned.set(read, time);
    return [time];
  });
}

function ask(topic: string, askers: Listener[]) {
  const times = readTimes(askers);
  send({
    type: "subscribe",
    topic,
    since: times.length ? Math.max(0, Math.floor(Math.min(...times))) : null,
  });
}

function send(message: TopicRequest) {
  if (welcome) socket?.send(encode(message));
}

function connect() {
  disconnect();
  socket = openSocket("/topics/socket", receive, reconnect);
  watchdog = setTimeout(reconnect, ANSWER_PATIENCE_MS);
}

function receive(message: TopicMessage) {
  clearTimeout(watchdog);
  watchdog = setTimeout(ping, QUIET_MS);
  if (message.type === "welcome") {
    welcome = { now: message.now, at: [performance.now(), Date.now()] };
    for (const [topic, askers] of listeners) ask(topic, [...askers]);
  }
  if (!("topic" in message)) return;
  for (const listener of [...(listeners.get(message.topic) ?? [])]) {
    if (message.type === "subscribed") listener.subscribed?.();
    else if (message.type === "changed") listener.changed?.(message.spread_ms);
    else if (message.type === "go") listener.go?.(message.code);
    else if (message.type === "news") listener.news?.(message.data);
    else listener.refused?.(new Refusal(message.code, message.message));
  }
  if (message.type === "unsubscribed" && message.code === "too-fast") {
    setTimeout(() => {
      const askers = listeners.get(message.topic);
      if (askers) ask(message.topic, [...askers]);
    }, LONGEST_RETRY_MS);
  }
}

function ping() {
  send({ type: "ping" });
  clearTimeout(watchdog);
  watchdog = setTimeout(reconnect, ANSWER_PATIENCE_MS);
}

function disconnect() {
  for (const askers of listeners.values()) readTimes(askers);
  abandon(socket);
  for (const timer of [retry, watchdog]) clearTimeout(timer);
  [socket, welcome, retry] = [undefined, undefined, 0];
}

function reconnect() {
  const lasted = welcome && performance.now() - welcome.at[0] > LONGEST_RETRY_MS;
  failures = lasted ? 0 : failures + 1;
  disconnect();
  if (!listeners.size) return;
  retry = setTimeout(connect, retryWaitMs(failures, LONGEST_RETRY_MS));
  // A read finds out whether the server is away, so the page can say so. It also serves where sockets are blocked.
  if (failures > 1) {
    for (const each of listeners.values())
      for (const listener of each) listener.changed?.(LONGEST_RETRY_MS / 4);
  }
}

for (const event of ["online", "pageshow", "visibilitychange"]) {
  addEventListener(event, () => {
    if (retry) connect();
    else if (welcome && !document.hidden) ping();
  });
}

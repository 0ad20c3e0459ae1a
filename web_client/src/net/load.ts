// The one way in which a page reads the server's data.

import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../lib/messages";
import { showBanner } from "../lib/notices";
import { api, type Refusal } from "./api";
import type { Following } from "./following";
import type { Moment } from "./topics";

const RETRY_MS = 2000;
const UNSUBSCRIBED_MS = 5000;
/** A longer one would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Refusals that pass by themselves. */
const PASSING = ["unavailable", "too-fast"];

export interface Resource<Value> {
  /** The last answer. A view that reads it renders again when another arrives. */
  readonly value: Value | undefined;
  /** Why the last request failed. */
  readonly refusal: Refusal | undefined;
  /** Never fails. */
  refresh(): Promise<void>;
  /** For an answer that came some other way, such as from a POST. Older requests are then ignored. */
  set(value: Value): void;
  stop(): void;
}

type TopicNames = string | string[] | false | undefined;

export interface LoadOptions<Value> {
  /** Asks again when the server says that this has changed. With nothing, it is not subscribed. */
  topic?: TopicNames | ((value: Value | undefined) => TopicNames);
  /** Subscribes only after this long, for a page that many leave at once. No change is missed. */
  followAfterMs?: number;
  /** For a change that comes with time, such as midnight: asks again after this long. */
  againInMs?: (value: Value) => number | undefined;
  /** The topic sends this player to a room. */
  onGo?: (code: string) => void;
  /** The topic sends a part of the answer that changes too often to be read each time. */
  onNews?: (data: unknown) => void;
  /** Also keeps up while the page is out of view. Otherwise it catches up when it is seen again. */
  whileHidden?: boolean;
  /** No banner in an outage. */
  isQuiet?: boolean;
}

/**
 * Asks now, and again until the server can be reached. The last answer stays through an outage, under a
 * banner, and goes if its subject does.
 * @param source A path under /api, or a function that makes the requests.
 */
export function load<Value>(
  source: string | (() => Promise<Value>),
  { topic, followAfterMs, againInMs, onGo, onNews, whileHidden, isQuiet }: LoadOptions<Value> = {},
): Resource<Value> {
  const [value, refusal] = [signal<Value | undefined>(undefined), signal<Refusal | undefined>(undefined)];
  const cause = String(source);
  let [asked, settled, timer, dueAt] = [0, 0, 0, Infinity];
  let readAt: Moment = [performance.now(), Date.now()];
  let following: Following | undefined;
  let latest: Promise<void> | undefined;
  const stayed = followAfterMs && new Promise((resolve) => setTimeout(resolve, followAfterMs));

  function settle(turn: number, answer: Value | undefined, failure?: Refusal) {
    if (turn <= settled) return;
    settled = turn;
    batch(() => {
      [value.value, refusal.value] = [answer, failure];
      const isStale = failure && answer !== undefined && !isQuiet;
      showBanner(cause, isStale ? t("This page may be out of date. {why}", { why: failure.message }) : "");
    });
    const wait = (failure || answer === undefined ? undefined : againInMs?.(answer)) ?? Infinity;
    const isPassing =
      failure && (PASSING.includes(failure.code) || (topic && failure.code === "server-fault"));
    const next = isPassing ? Math.min(wait, RETRY_MS) : wait;
    dueAt = Date.now() + next;
    clearTimeout(timer);
    if (next < Infinity) timer = setTimeout(refreshIfSeen, Math.min(next, LONGEST_TIMER_MS));
    follow();
  }

  function topics() {
    if (settled === Infinity || !isSeen()) return [];
    return [(typeof topic === "function" ? topic(value.peek()) : topic) || []].flat();
  }

  /** After the first answer, and from a chunk of its own, so that it holds nothing up. */
  async function follow() {
    if (stayed) await stayed;
    if (!following && topics().length) {
      const chunk = await import("./following").catch(() => undefined);
      following ??= chunk?.follow({ readAt: () => readAt, reading: () => latest, refresh, onGo, onNews });
      // A browser may never try a failed import again, so the page then asks by the clock.
      if (!chunk) timer = setTimeout(refreshIfSeen, UNSUBSCRIBED_MS);
    }
    following?.(topics());
  }

  function refresh() {
    if (settled === Infinity) return Promise.resolve();
    const turn = ++asked;
    readAt = [performance.now(), Date.now()];
    latest = (typeof source === "string" ? api<Value>(source) : source()).then(
      (answer) => settle(turn, answer),
      (failure: Refusal) => settle(turn, failure.code === "not-found" ? undefined : value.peek(), failure),
    );
    return latest;
  }

  function refreshIfSeen() {
    if (isSeen()) refresh();
    else dueAt = 0;
  }

  function isSeen() {
    return whileHidden || !document.hidden;
  }

  function onVisibility() {
    if (refusal.peek() || dueAt <= Date.now() || (!whileHidden && topics().length)) refreshIfSeen();
    if (settled) follow();
  }

  refresh();
  addEventListener("visibilitychange", onVisibility);
  return {
    get value() {
      return value.value;
    },
    get refusal() {
      return refusal.value;
    },
    refresh,
    set: (answer) => settle(++asked, answer),
    stop() {
      settled = Infinity;
      clearTimeout(timer);
      removeEventListener("visibilitychange", onVisibility);
      follow();
      showBanner(cause);
    },
  };
}

/** Asks again, for a step that must not act on old data. It fails if the request does. */
export async function latestOf<Value>(resource: Resource<Value>): Promise<Value> {
  await resource.refresh();
  if (resource.refusal || resource.value === undefined) throw resource.refusal;
  return resource.value;
}

const IDLE = { value: undefined, refusal: undefined, async refresh() {}, set() {}, stop() {} };

/** `load`, for as long as a component is shown. Another path starts afresh, and `false` asks for nothing. */
export function useLoad<Value>(path: string | false, options?: LoadOptions<Value>): Resource<Value> {
  const resource = useMemo(() => (path ? load(path, options) : IDLE), [path]);
  useEffect(() => resource.stop, [resource]);
  return resource;
}

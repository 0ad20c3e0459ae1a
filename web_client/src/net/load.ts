// The one way in which a page reads the server's data.

import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../lib/messages";
import { showBanner } from "../lib/notices";
import { api, type Refusal } from "./api";

const RETRY_MS = 2000;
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

export interface LoadOptions<Value> {
  /** Asks again after this long, for as long as the page is in view, and on coming back to it. */
  everyMs?: number | ((value: Value | undefined) => number);
  /** Also asks while the page is out of view. */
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
  { everyMs, whileHidden, isQuiet }: LoadOptions<Value> = {},
): Resource<Value> {
  const [value, refusal] = [signal<Value | undefined>(undefined), signal<Refusal | undefined>(undefined)];
  const cause = String(source);
  let [asked, settled, timer] = [0, 0, 0];

  function settle(turn: number, answer: Value | undefined, failure?: Refusal) {
    if (turn <= settled) return;
    settled = turn;
    batch(() => {
      [value.value, refusal.value] = [answer, failure];
      const isStale = failure && answer !== undefined && !isQuiet;
      showBanner(cause, isStale ? t("This page may be out of date. {why}", { why: failure.message }) : "");
    });
    const wait = typeof everyMs === "function" ? everyMs(answer) : everyMs;
    const next = failure && PASSING.includes(failure.code) ? Math.min(wait ?? RETRY_MS, RETRY_MS) : wait;
    clearTimeout(timer);
    if (next !== undefined && next < Infinity) timer = setTimeout(refreshIfSeen, next);
  }

  function refresh() {
    if (settled === Infinity) return Promise.resolve();
    const turn = ++asked;
    return (typeof source === "string" ? api<Value>(source) : source()).then(
      (answer) => settle(turn, answer),
      (failure: Refusal) => settle(turn, failure.code === "not-found" ? undefined : value.peek(), failure),
    );
  }

  function refreshIfSeen() {
    if ((everyMs || refusal.peek()) && (whileHidden || !document.hidden)) refresh();
  }

  refresh();
  addEventListener("visibilitychange", refreshIfSeen);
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
      removeEventListener("visibilitychange", refreshIfSeen);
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

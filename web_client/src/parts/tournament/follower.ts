import { batch, computed, signal } from "@preact/signals";
import type { TournamentPage, TournamentStatus } from "wire";
import { api } from "../../net/api";
import { ServerClock } from "../../net/clock";
import { load, type Resource } from "../../net/load";

const RETRY_MS = 1500;
const LONGEST_REQUEST_MS = 10_000;
const PAGE_EVERY_POLLS = 2;
const TICK_MS = 250;

interface FollowOptions {
  /** Also fetches the whole tournament, when it changes. */
  withPage?: boolean;
  /** With the whole live ranking. */
  everyone?: boolean;
  /** No banner in an outage. */
  isQuiet?: boolean;
}

export type Follower = ReturnType<typeof followTournament>;

/** Keeps asking how a tournament stands, in a hidden tab too, since a round can start at any time. */
export function followTournament(code: string, { withPage, everyone, isQuiet }: FollowOptions = {}) {
  const path = `/tournaments/${code}`;
  const clock = new ServerClock();
  const latest = signal<TournamentStatus | undefined>(undefined);
  const now = signal(0);
  let kept: { page: TournamentPage; moment: string; version: number; at: number } | undefined;
  let [asked, heard] = [0, 0];

  async function ask() {
    const [turn, sent] = [++asked, performance.now()];
    const patience = setTimeout(() => answers.refresh(), LONGEST_REQUEST_MS);
    try {
      const status = await api<TournamentStatus>(`${path}/status${everyone ? "?everyone" : ""}`);
      // A player is taken to their race without waiting for the page.
      if (turn > heard) {
        heard = turn;
        clock.sample(sent, status.now);
        batch(() => {
          [latest.value, now.value] = [status, clock.now()];
        });
      }
      return { status, page: withPage ? await pageFor(status, turn) : undefined };
    } finally {
      clearTimeout(patience);
    }
  }

  async function pageFor({ phase, version, you, now, poll_ms: pollMs }: TournamentStatus, turn: number) {
    const moment = `${phase} ${now >= (you?.attempt?.ends_at ?? Infinity)}`;
    if (kept?.moment === moment) {
      // While a crowd enters, the version changes many times a second.
      const canWait = performance.now() - kept.at < (PAGE_EVERY_POLLS - 0.5) * pollMs;
      if (kept.version === version || canWait) return kept.page;
    }
    const page = await api<TournamentPage>(path);
    if (turn === asked) kept = { page, moment, version, at: performance.now() };
    return page;
  }

  const answers: Resource<Awaited<ReturnType<typeof ask>>> = load(ask, {
    everyMs: (answer) => answer?.status.poll_ms ?? (isGone.peek() ? Infinity : RETRY_MS),
    whileHidden: true,
    isQuiet,
  });
  const isGone = computed((): boolean => answers.refusal?.code === "not-found");
  const page = computed(() => answers.value?.page);

  const ticker = setInterval(() => {
    const { starts_at: startsAt, window, you } = latest.peek() ?? {};
    const moments = [startsAt, window?.opens_at, window?.closes_at, you?.attempt?.ends_at];
    if (moments.some((at) => at && now.peek() < at && at <= clock.now())) now.value = clock.now();
  }, TICK_MS);
  for (const type of ["online", "pageshow"]) addEventListener(type, () => latest.peek() && answers.refresh());

  // The getters read signals.
  return {
    code,
    clock,
    /** New at every answer. */
    get status() {
      return isGone.value ? undefined : latest.value;
    },
    /** The same object until the tournament changes. */
    get page() {
      return page.value;
    },
    /** A status and a page that were taken together. `status` may be ahead of them for a moment. */
    get agreed() {
      const { status, page } = answers.value ?? {};
      return status && page && { status, page };
    },
    get refusal() {
      return answers.refusal;
    },
    /** The server's time at the last answer, or at the last start or end that has passed since. */
    get now() {
      return now.value;
    },
    refresh: answers.refresh,
    /** Posts one of the actions that answer with the status. Throws a Refusal. */
    async act(action: string, body: object = {}) {
      await api(`${path}/${action}`, body);
      if (kept) kept.at = -Infinity;
      await answers.refresh();
    },
    stop() {
      heard = Infinity;
      clearInterval(ticker);
      answers.stop();
    },
  };
}

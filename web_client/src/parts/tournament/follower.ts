import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { LiveRanking, TournamentPage, TournamentStatus } from "wire";
import { api } from "../../net/api";
import { ServerClock } from "../../net/clock";
import { load, type Resource } from "../../net/load";
import { subscribe } from "../../net/topics";
import { seatOf } from "./status";
import { liveTopicFor, type Onlooker, topicsFor } from "./topics";

const LONGEST_REQUEST_MS = 10_000;
const TICK_MS = 250;
const SHORTEST_SLEEP_MS = 1000;
/** How much of the tournament each fetches. */
const PAGE_QUERIES = { page: "?top", desk: "?top&everyone", stage: "", room: undefined, replay: undefined };

export type Follower = ReturnType<typeof followTournament>;

/**
 * Keeps up with a tournament, in a hidden tab too, since a round can start at any time.
 * @param isDone In a room, whether the viewer's race is over.
 */
export function followTournament(code: string, onlooker: Onlooker, isDone?: ReadonlySignal<boolean>) {
  const path = `/tournaments/${code}`;
  const clock = new ServerClock();
  const latest = signal<TournamentStatus | undefined>(undefined);
  const pushed = signal<LiveRanking | undefined>(undefined);
  const calledTo = signal<string | undefined>(undefined);
  const now = signal(0);
  let pageQuery = PAGE_QUERIES[onlooker];
  let kept: { page: TournamentPage; json: string } | undefined;
  let [asked, heard, rankingsAsked, rankingHeard] = [0, 0, 0, 0];

  async function ask() {
    const patience = setTimeout(() => answers.refresh(), LONGEST_REQUEST_MS);
    try {
      const status = await askStatus();
      return { status, page: pageQuery === undefined ? undefined : await askPage() };
    } finally {
      clearTimeout(patience);
    }
  }

  async function askStatus() {
    const [turn, sent] = [++asked, performance.now()];
    const status = await api<TournamentStatus>(`${path}/status${onlooker === "stage" ? "?everyone" : ""}`);
    // A player is taken to their race without waiting for the page.
    if (turn > heard) {
      heard = turn;
      clock.sample(sent, status.now);
      batch(() => {
        [latest.value, now.value, calledTo.value] = [status, clock.now(), undefined];
      });
    }
    return status;
  }

  async function askPage() {
    const page = await api<TournamentPage>(path + pageQuery);
    const json = JSON.stringify(page);
    if (json !== kept?.json) kept = { page, json };
    return kept.page;
  }

  const answers: Resource<Awaited<ReturnType<typeof ask>>> = load(ask, {
    topic: (answer) => answer && topicsFor(onlooker, answer.status),
    onGo(room) {
      const known = latest.peek();
      // A seat that the status has told of may be one whose race is over.
      if (known && seatOf(known) !== room) calledTo.value = room;
    },
    whileHidden: true,
    // The others tell of a lost connection in their own way, or can do without one.
    isQuiet: onlooker !== "page" && onlooker !== "desk",
  });
  const isGone = computed((): boolean => answers.refusal?.code === "not-found");
  const page = computed(() => answers.value?.page);

  function withLive(status: TournamentStatus) {
    const live = pushed.value;
    return status.round?.state === "racing" && live?.round === status.round.number
      ? { ...status, live }
      : status;
  }

  const status = computed(() => (isGone.value ? undefined : latest.value && withLive(latest.value)));
  const agreed = computed(() => {
    const { status, page } = answers.value ?? {};
    return status && page && { status: withLive(status), page };
  });

  /** The stage is told only that the ranking has moved, and reads all of it. */
  async function readRanking() {
    const [turn, sent] = [++rankingsAsked, performance.now()];
    const answer = await api<TournamentStatus>(`${path}/status?everyone`).catch(() => undefined);
    if (turn < rankingHeard) return;
    rankingHeard = turn;
    if (answer) clock.sample(sent, answer.now);
    pushed.value = answer ? (answer.live ?? pushed.peek()) : undefined;
    // That one tries until it gets through.
    if (!answer) answers.refresh();
  }

  const liveTopic = computed(
    () => latest.value && !isGone.value && liveTopicFor(onlooker, latest.value, Boolean(isDone?.value)),
  );
  const stopLive = effect(() => {
    if (!liveTopic.value) return;
    const stop = subscribe(liveTopic.value, {
      news(body) {
        if (onlooker === "stage") readRanking();
        else pushed.value = body as LiveRanking;
      },
    });
    return () => {
      stop();
      pushed.value = undefined;
    };
  });

  let pageBegan = Date.now() - performance.now();
  const ticker = setInterval(() => {
    // The page's timer stands still while a device sleeps, and only a read sets `clock` right again.
    const began = Date.now() - performance.now();
    if (Math.abs(began - pageBegan) > SHORTEST_SLEEP_MS) answers.refresh();
    pageBegan = began;

    const { starts_at: startsAt, window, you } = latest.peek() ?? {};
    const moments = [startsAt, window?.opens_at, window?.closes_at, you?.attempt?.ends_at];
    if (moments.some((at) => at && now.peek() < at && at <= clock.now())) now.value = clock.now();
  }, TICK_MS);

  // The getters read signals.
  return {
    code,
    clock,
    /** New at every answer, and whenever the live ranking moves. */
    get status() {
      return status.value;
    },
    /** The same object until the tournament changes. */
    get page() {
      return page.value;
    },
    /** A status and a page that were taken together. `status` may be ahead of them for a moment. */
    get agreed() {
      return agreed.value;
    },
    /** The player's room in a round that has just started, until `status` knows of it. */
    get calledTo() {
      return calledTo.value;
    },
    get refusal() {
      return answers.refusal;
    },
    /** The server's time at the last answer, or at the last start or end that has passed since. */
    get now() {
      return now.value;
    },
    refresh: answers.refresh,
    /** From now on, `page` has every row. */
    async fetchWholePage() {
      if (!pageQuery) return;
      pageQuery = "";
      await answers.refresh();
    },
    /** Posts one of the actions that answer with the status. Throws a Refusal. */
    async act(action: string, body: object = {}) {
      await api(`${path}/${action}`, body);
      await answers.refresh();
    },
    stop() {
      heard = Infinity;
      clearInterval(ticker);
      stopLive();
      answers.stop();
    },
  };
}

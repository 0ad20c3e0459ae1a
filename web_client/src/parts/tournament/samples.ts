// Small tournaments for unit tests. The viewer is Ana.

import type {
  LiveRacer,
  OwnEntry,
  Standing,
  TournamentEntrant,
  TournamentPage,
  TournamentRound,
  TournamentStatus,
} from "wire";

export const NOW = new Date(2040, 2, 5, 12).getTime();
export const HOUR = 3_600_000;

const SUMMARY = {
  code: "CLUB",
  title: "Club night",
  phase: "coming",
  players: 3,
  starts_at: null,
  window: null,
  open_to_bots: false,
  undecided: 0,
  is_abandoned: false,
  group: null,
  version: 1,
} as const;

export function round(number: number, more: Partial<TournamentRound> = {}): TournamentRound {
  const chart = { source: "fresh", genre: "stostone", size: "4x4", difficulty: null } as const;
  const terms = { time_limit_s: 60, weight: 1, cut: null, knockout: false };
  return {
    number,
    name: `Round ${number}`,
    chart,
    ...terms,
    state: "ahead",
    starts_at: null,
    rooms: [],
    ...more,
  };
}

export function entrant(name: string, more: Partial<TournamentEntrant> = {}): TournamentEntrant {
  return { player: name, name, team: null, presence: "in", is_out: false, ...more };
}

export function ana(more: Partial<OwnEntry> = {}): OwnEntry {
  return { entrant: entrant("Ana"), room: null, sits_out: null, opponent: null, attempt: null, ...more };
}

export function standing(name: string, place: number, points: number, time = 0): Standing {
  return { player: name, name, team: null, place, points, time_ms: time, cells: [] };
}

/** The running round, with each racer's time, in order. */
export function live(times: Record<string, number | null>) {
  const ranking = Object.entries(times).map(
    ([name, time], index): LiveRacer => ({
      progress: time === null ? 0 : 1,
      ...{ player: name, name, place: index + 1, time_ms: time, decided: 0, online: true, room: "HEAT" },
      status: time === null ? "solving" : "solved",
    }),
  );
  const finished = ranking.filter(({ status }) => status === "solved").length;
  return {
    cells: 16,
    racers: ranking.length,
    finished,
    starts_at: NOW,
    deadline: NOW + HOUR,
    ranking,
    round: 1,
  };
}

export function status(more: Partial<TournamentStatus> = {}): TournamentStatus {
  const rounds = { round: null, next_round: round(1), live: null, standings: [] };
  return {
    ...SUMMARY,
    ...rounds,
    now: NOW,
    poll_ms: 1000,
    url: "",
    is_host: false,
    you: null,
    announcement: null,
    ...more,
  };
}

export function page(more: Partial<TournamentPage> = {}): TournamentPage {
  const people = { entrants: [], teams: [], team_ids: [], disqualified: [] };
  const results = { rounds: [], standings: [], team_standings: [], bracket: [] };
  return {
    ...SUMMARY,
    ...people,
    ...results,
    about: null,
    boards: "after",
    announcements: [],
    is_closed: false,
    ...{ ranked: 0, present: 0, unranked: 0 },
    ...more,
  };
}

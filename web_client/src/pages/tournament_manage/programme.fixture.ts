import type { PlannedRound, Programme } from "wire";

/** Each round is ahead and worth a point unless it says otherwise, and is keyed A, B, C… */
export function programmeOf(rounds: Partial<PlannedRound>[], more: Partial<Programme> = {}): Programme {
  return {
    revision: 1,
    title: "Club night",
    about: null,
    public: false,
    group: null,
    boards: "after",
    teams: [],
    team_ids: [],
    starts_at: null,
    window: null,
    has_begun: false,
    hosts: [],
    is_organiser: true,
    host_url: "",
    open_to_bots: false,
    reviews: [],
    log: [],
    rounds: rounds.map((round, place) => {
      const key = round.key ?? "ABCDEF"[place];
      return {
        key,
        id: `id-${key}`,
        name: key,
        title: null,
        chart: { source: "fresh", genre: "stostone", size: "6x6", difficulty: "easy" },
        time_limit_s: 600,
        weight: 1,
        cut: null,
        knockout: false,
        state: "ahead",
        starts_at: null,
        rooms: [],
        is_fixed: false,
        supplied_by_you: false,
        collection_id: null,
        ...round,
        number: place + 1,
      };
    }),
    ...more,
  };
}

import type { Result } from "wire";

/** How many boards were raced. Those of people are counted apart. */
export function boardsOf(results: Result[], teams: string | undefined) {
  const started = results.filter(({ reason }) => reason !== "absent");
  const count = (some: Result[]) =>
    new Set(some.map(({ player, team }) => (teams === "shared" && team) || player)).size;
  return { all: count(started), people: count(started.filter(({ bot }) => !bot)) };
}

/** One board's stalls are in its analysis. Computers count only where no person raced. */
export function hasHeatMap(results: Result[], teams: string | undefined) {
  const { all, people } = boardsOf(results, teams);
  return (people || all) > 1;
}

// The set that a player is working through. Only their browser knows: a challenge tells nobody of its sets.

import type { SetInfo } from "wire";
import { stored } from "../../lib/storage";
import { useLoad } from "../../net/load";

const MOST = 8;
const opened = stored("localStorage", "sets", { latest: [] as { id: string; challenges: string[] }[] });

export function noteOpened({ id, charts }: SetInfo) {
  const others = opened.load().latest.filter((other) => other.id !== id);
  opened.save({ latest: [{ id, challenges: charts.map((chart) => chart.id) }, ...others].slice(0, MOST) });
}

/** The set with this challenge that was opened last, the challenge's place in it, and the chart to go on with. */
export function useFollowedSet(challenge: string | null | undefined) {
  const id = opened.load().latest.find(({ challenges }) => challenges.includes(challenge ?? ""))?.id;
  const set = useLoad<SetInfo>(id ? `/sets/${id}` : false, {
    topic: [`set:${id}`, "me"],
    isQuiet: true,
  }).value;
  const place = (set?.charts.findIndex((chart) => chart.id === challenge) ?? -1) + 1;
  return set && place ? { set, place, next: nextIn(set, place) } : undefined;
}

export type Followed = NonNullable<ReturnType<typeof useFollowedSet>>;

/** The first that is open and unsolved after a place, or else before it. */
export function nextIn({ charts }: Pick<SetInfo, "charts">, after = 0) {
  const left = charts
    .map((entry, index) => ({ ...entry, place: index + 1 }))
    .filter(({ place, progress, is_closed }) => place !== after && progress !== "solved" && !is_closed);
  return left.find(({ place }) => place > after) ?? left.at(0);
}

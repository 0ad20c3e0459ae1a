import type { Finisher } from "./scene";

const SHOWN_MS = 4000;
/** If another is waiting. */
const SHORTEST_MS = 2000;

/** Whom to cheer. Those who come in a rush share a banner, so that it never falls behind the race. */
export function cheering() {
  let followed: string | null = null;
  let told = new Set<string>();
  let cheered: Finisher[] | null = null;
  let since = -Infinity;

  /** @param finishers Best first. */
  return (now: number, race: string, finishers: Finisher[]) => {
    // Whoever had finished before this page looked is old news.
    if (race !== followed) told = new Set(finishers.map(({ id }) => id));
    followed = race;
    // The members of a shared board finish under one id.
    const untold = [...new Map(finishers.map((one) => [one.id, one])).values()].filter(
      ({ id }) => !told.has(id),
    );
    if (now - since > SHOWN_MS) cheered = null;
    if (untold.length && now - since >= SHORTEST_MS) {
      cheered = untold[0].place === 1 ? untold.slice(0, 1) : untold;
      for (const { id } of cheered) told.add(id);
      since = now;
    }
    return cheered;
  };
}

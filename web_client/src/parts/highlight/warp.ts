// A clock that hurries through a race, and lingers where it is told to.

export const SLICES = 600;

/** A stretch of the race, in its milliseconds, and how long it should be on screen. */
export interface Linger {
  from: number;
  to: number;
  showMs: number;
}

export type Warp = ReturnType<typeof warpOf>;

/**
 * Fits `raceMs` into `showMs`. It is never slower than life, so a short race takes less.
 * @param busy When moves were made. Time in which nobody moved passes fastest.
 */
export function warpOf(raceMs: number, showMs: number, busy: number[], lingers: Linger[]) {
  const slice = raceMs / SLICES;
  const sliceAt = (ms: number) => Math.max(0, Math.min(SLICES - 1, Math.floor(ms / slice)));
  const rest = showMs - lingers.reduce((sum, linger) => sum + linger.showMs, 0);
  const wishes = Array.from({ length: SLICES }, () => 0);
  function wish(from: number, to: number, ms: number) {
    const [first, last] = [sliceAt(from), sliceAt(to)];
    for (let index = first; index <= last; index++) wishes[index] += ms / (last - first + 1);
  }
  wish(0, raceMs, 0.4 * rest);
  for (const ms of busy) wish(ms - raceMs / 50, ms + raceMs / 50, (0.6 * rest) / busy.length);
  for (const linger of lingers) wish(linger.from, linger.to, linger.showMs);

  // What a slice cannot use goes to the others.
  const length = Math.min(raceMs, showMs);
  let shares = wishes.map((each) => Math.min(slice, each));
  for (let pass = 0; pass < 50; pass++) {
    const scale = length / shares.reduce((sum, each) => sum + each);
    shares = shares.map((each) => Math.min(slice, each * scale));
  }
  const starts = [0];
  for (const [index, each] of shares.entries()) starts.push(starts[index] + each);

  return {
    length: Math.round(starts[SLICES]),
    showAt(ms: number) {
      const index = sliceAt(ms);
      return starts[index] + (ms / slice - index) * shares[index];
    },
    raceAt(shown: number) {
      const index = shares.findLastIndex((_, each) => starts[each] <= Math.max(0, shown));
      const speed = slice / shares[index];
      return Math.min(raceMs, index * slice + (Math.max(0, shown) - starts[index]) * speed);
    },
  };
}

export const SHADES = 4;

/** A hot place's name. A number would be taken for a count, or for a clue. */
export function letterOf(rank: number) {
  return String.fromCharCode("A".charCodeAt(0) + rank);
}

/** The counts that each shade stands for, from the palest. No shade is for none. */
export function bandsOf(most: number) {
  const count = Math.min(SHADES, most);
  return Array.from({ length: count }, (_, index) => ({
    // With few bands, the palest and the darkest are used first.
    shade: count > 1 ? Math.round((index * (SHADES - 1)) / (count - 1)) : 1,
    from: Math.floor((index * most) / count) + 1,
    to: Math.floor(((index + 1) * most) / count),
  }));
}

// Which two boards the stage shows.

import { isAtWork, type Standing } from "../../parts/race/ranking";

/**
 * @param ranked Those who have a board to show.
 * @param shown The pair on show, which stays unless another is clearly closer.
 * @param matches In a knockout, only these are contests.
 */
export function closestContest(ranked: Standing[], shown: string[], matches: Standing[][] = []) {
  return closestMatch(matches) ?? closestNeighbours(ranked, shown) ?? lastContest(ranked);
}

/** Of those that are undecided, with a bias to the one that is furthest on. */
function closestMatch(matches: Standing[][]) {
  const dullness = ([a, b]: Standing[]) => Math.abs(a.done - b.done) - Math.max(a.done, b.done) / 2;
  return matches
    .filter((match) => match.length === 2 && match.every(({ racer }) => racer.status === "solving"))
    .sort((a, b) => dullness(a) - dullness(b))
    .at(0);
}

/** Of those still solving, with a bias to the front. */
function closestNeighbours(ranked: Standing[], shown: string[]) {
  const solving = ranked.filter(({ racer }) => isAtWork(racer));
  const pairs = solving.slice(1).map((second, index) => {
    const first = solving[index];
    const stays = shown.includes(first.player) && shown.includes(second.player);
    return { pair: [first, second], dullness: first.done - second.done + 0.03 * index - (stays ? 0.1 : 0) };
  });
  return pairs.sort((a, b) => a.dullness - b.dullness).at(0)?.pair;
}

/** With fewer than two solving: whoever still is, beside the racer just ahead. */
function lastContest(ranked: Standing[]) {
  const first = Math.max(0, ranked.findIndex(({ racer }) => racer.status === "solving") - 1);
  return ranked.slice(first, first + 2);
}

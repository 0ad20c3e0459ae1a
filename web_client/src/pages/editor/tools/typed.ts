// What a key makes of a clue's numbers.

import type { ClueEntry } from "wire";

/** The keys of a typed clue, besides the digits and its choices' names. */
export const [BACK, MORE, LESS, TURN] = ["back", "more", "less", "turn"];

/**
 * @param numbers As they stand, or null with no clue.
 * @param goesOn The last key was typed here just now, so a digit adds to it.
 * @returns Null takes the clue away.
 */
export function afterKey(entry: ClueEntry, numbers: number[] | null, key: string, goesOn: boolean) {
  const [least, most] = [entry.least ?? 0, entry.most ?? Infinity];
  const last = numbers?.at(-1);
  const before = numbers?.slice(0, -1) ?? [];
  const fits = (list: number[]) =>
    list.reduce((sum, number) => sum + number, 0) <= most &&
    list.every((number) => number >= (list.length > 1 ? 1 : least));
  const firstThatFits = (...lists: (number[] | false)[]) =>
    lists.find((list) => list && fits(list)) || numbers;

  if (key === BACK) {
    if (before.length) return before;
    return goesOn && last !== undefined && last > 9 ? [Math.floor(last / 10)] : null;
  }
  if (key === MORE || key === LESS)
    return firstThatFits(last === undefined ? [least] : [...before, last + (key === MORE ? 1 : -1)]);
  const digit = Number(key);
  if (!goesOn || last === undefined) return firstThatFits([digit]);
  const longer = [...before, 10 * last + digit];
  // In a list, only a 0 can be a second digit.
  return entry.form === "list"
    ? firstThatFits([...before, last, digit], !digit && longer, [digit])
    : firstThatFits(longer, [digit]);
}

import { isAtWork, type Standing } from "../../parts/race/ranking";

export type Front = ReturnType<typeof frontOf>;

/** How the front of the race stands, as plain data. */
export function frontOf([first, second]: Standing[], isOver: boolean) {
  const { player, racer, time } = first;
  const isOpen = time === null && !isOver && isAtWork(racer);
  return {
    /** Null with a tie, and if the race has ended with no finisher. */
    leader: second?.place !== 1 && (isOpen || time !== null) ? { player, name: racer.name } : null,
    isOpen,
    time,
    marginMs: time !== null && second?.time != null ? second.time - time : null,
  };
}

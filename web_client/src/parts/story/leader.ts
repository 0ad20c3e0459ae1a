// Whom to watch, if only one racer can be watched.

interface Runner {
  player: string;
  /** From 0 to 1. */
  done: number;
}

/** Of what is left to do. So the view does not flick early on, and follows every change of lead at the line. */
const LEAD_TO_SWAP = 0.2;
const MOST_LEAD_TO_SWAP = 0.08;

/** How far a racer counts as being, with the benefit of the doubt for one who is on show. */
function claimOf(done: number, isOnShow: boolean) {
  return done + (isOnShow ? Math.min(MOST_LEAD_TO_SWAP, LEAD_TO_SWAP * (1 - done)) + Number.EPSILON : 0);
}

/** The likeliest to finish next comes first. */
export function byClaim<Racer extends Runner>(solving: Racer[], onShow: (string | null | undefined)[]) {
  const claim = ({ player, done }: Runner) => claimOf(done, onShow.includes(player));
  return [...solving].sort((a, b) => claim(b) - claim(a));
}

// What a player is told when their solve does not count yet, or at all.

/** @typedef {"pending" | "held" | "rejected"} ReviewState */

export const LAPSE_DAYS = 14;
export const REVIEW_LABELS = { pending: "Being checked", held: "Awaits review", rejected: "Does not count" };

/**
 * @param {ReviewState} state
 * @param {string} what What the solve would count towards, as in "the leaderboard".
 */
export function reviewText(state, what) {
  return {
    pending: `Your solve is saved, and is still being checked. Once it passes, it counts towards ${what}. You need do nothing.`,
    held: `Your solve awaits review, because of its speed or the way its marks came in. It counts towards ${what} if someone who runs this site accepts it within ${LAPSE_DAYS} days.`,
    rejected: `Your solve does not count towards ${what}. Someone who runs this site rejected it, or nobody accepted it within ${LAPSE_DAYS} days.`,
  }[state];
}

// What a player is told when their solve does not count yet, or at all.

/** @typedef {"held" | "rejected"} ReviewState */

export const REVIEW_LABELS = { held: "Awaits review", rejected: "Does not count" };

/**
 * @param {ReviewState} state
 * @param {string} what What the solve would count towards, as in "the leaderboard".
 */
export function reviewText(state, what) {
  return state === "held"
    ? `Your solve awaits review. It was unusually quick, so someone who runs this site will take a look. Once they accept it, it counts towards ${what}. You need do nothing.`
    : `Someone who runs this site has looked at your solve, and it does not count towards ${what}.`;
}

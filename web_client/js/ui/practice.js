const REASONS = {
  seen: "you had met this chart before",
  past: "its day is over",
  hint: "you took a hint",
  shown: "you saw boards or a hint for this chart in another room",
};

/**
 * Completes "This is practice, because …".
 * @param {import("wire").Solo["why_practice"]} why Attempts from format 1 of the data have none.
 */
export function practiceReason(why) {
  return why ? REASONS[why] : "it could not be timed fairly";
}

/** @param {{resumes: boolean, practice: boolean}} attempt */
export function startLabel({ resumes, practice }) {
  return resumes ? "Resume" : practice ? "Practise" : "Start";
}

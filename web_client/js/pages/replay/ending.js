/**
 * When a racer's result came to be: at their finish, when they stopped, or else at the race's end.
 * @param {import("wire").Run} run
 * @param {number} length Of the race.
 */
export function endOf({ result, stopped_ms: stopped }, length) {
  return result.reason === "absent" ? 0 : Math.min(result.time_ms ?? stopped ?? length, length);
}

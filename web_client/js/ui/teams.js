// Teams and head starts in words, for the room and the replay.

/** @import {Result} from "wire" */
import { isolated } from "../lib/format.js";

/** @param {string[]} names Each is isolated, so that a right-to-left one does not reorder the rest. */
export function nameList(names) {
  return names.map((name) => isolated(name)).join(", ");
}

/**
 * @param {number} team
 * @param {string[]} names
 */
export function teamText(team, names) {
  return `Team ${team}: ${nameList(names)}`;
}

/**
 * In the order of the teams' numbers.
 * @template {{team?: number | null}} Member
 * @param {Member[]} members
 * @returns {[number, Member[]][]}
 */
export function byTeam(members) {
  const teams = [...new Set(members.map((member) => member.team ?? 0))].filter(Boolean).sort((a, b) => a - b);
  return teams.map((team) => [team, members.filter((member) => member.team === team)]);
}

/**
 * The member whose standing is that of the shared board: it is solved, or in play, if it is so for anyone.
 * @template {Pick<Result, "status" | "reason">} Member
 * @param {Member[]} members
 */
export function bestPlaced(members) {
  const order = ["solved", "solving", "timed-out", "gave-up"];
  /** @param {Member} member */
  const rank = ({ status, reason }) => (reason === "absent" ? order.length : order.indexOf(status));
  return members.reduce((best, member) => (rank(member) < rank(best) ? member : best));
}

/**
 * Whether a time is that of one person, from the clock's start. No other makes a fair ghost.
 * @param {Result[]} results
 * @param {string | undefined} mode
 * @param {string | null} player
 */
export function isOwnTime(results, mode, player) {
  const own = results.find((result) => result.player === player);
  return results.every(
    (other) =>
      other === own ||
      ((other.head_start_s ?? 0) <= (own?.head_start_s ?? 0) &&
        !(mode === "shared" && other.team === own?.team)),
  );
}

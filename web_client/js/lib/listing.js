import { counted } from "./format.js";

/**
 * Why the player is not in the table of ratings yet, or nothing if no race is missing.
 * @param {number | null} racesUntilListed
 */
export function whyUnlisted(racesUntilListed) {
  if (!racesUntilListed) return "";
  const races = counted(racesUntilListed, "more rated race");
  return `You are not listed yet. That takes at least ${races} against experienced players.`;
}

import { t } from "../../lib/messages";

/** Why the player is not in the table of ratings yet, or nothing if no race is missing. */
export function whyUnlisted(races: number | null) {
  if (!races) return "";
  return t(
    "You are not listed yet. That takes at least {races, plural, one {# more rated race} other {# more rated races}} against experienced players.",
    { races },
  );
}

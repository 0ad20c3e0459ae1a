// What is said of an entrant, and what a host can do about them.

import type { TournamentEntrant, TournamentPage } from "wire";
import { t } from "../../lib/messages";

export type Ruling = "team" | "move" | "remove" | "readmit" | "disqualify";

type Field = Pick<TournamentPage, "entrants" | "teams" | "rounds" | "standings" | "window">;

const PRESENCES = { in: "", withdrawn: t("Withdrawn"), removed: t("Removed") };

export function tagsOf(entrant: TournamentEntrant, teams: string[]) {
  const { presence, team, is_out: isOut, is_deleted: isDeleted } = entrant;
  const state = entrant.is_disqualified ? t("Disqualified") : PRESENCES[presence] || (isOut && t("Out"));
  const states = isDeleted ? [presence === "removed" && state, t("Profile deleted")] : [state];
  return [teams[(team ?? 0) - 1], ...states].filter((tag): tag is string => Boolean(tag));
}

/** Only those that would work. */
export function rulingsFor(entrant: TournamentEntrant, field: Field) {
  const isRemoved = entrant.presence === "removed";
  const hasBegun = field.window ? field.standings.length : field.rounds.some(({ rooms }) => rooms.length);
  const all: [Ruling, unknown][] = [
    ["team", !isRemoved && field.teams.length],
    ["move", isMovable(entrant) && field.entrants.some((each) => isTargetOf(entrant, each))],
    ["remove", !isRemoved && !entrant.is_deleted],
    ["readmit", entrant.is_deleted ? entrant.is_disqualified : isRemoved],
    ["disqualify", hasBegun && !entrant.is_disqualified],
  ];
  return all.filter(([, applies]) => applies).map(([ruling]) => ruling);
}

/** Whether an entry can be moved onto another. */
export function isTargetOf(entrant: TournamentEntrant, other: TournamentEntrant) {
  return other.player !== entrant.player && isMovable(other);
}

function isMovable({ presence, is_deleted: isDeleted }: TournamentEntrant) {
  return presence !== "removed" && !isDeleted;
}

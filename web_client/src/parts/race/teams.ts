// Teams and head starts in words, for the room and the replay.

import type { Result } from "wire";
import { isolated } from "../../lib/format";
import { listed, t } from "../../lib/messages";

/** @param names Each is isolated, so that a right-to-left one does not reorder the rest. */
export function nameList(names: string[]) {
  return listed(names.map(isolated), "unit");
}

export function teamText(team: number, names: string[]) {
  return t("Team {team}: {names}", { team, names: nameList(names) });
}

/** In the order of the teams' numbers. */
export function byTeam<Member extends { team?: number | null }>(members: Member[]): [number, Member[]][] {
  const teams = [...new Set(members.map((member) => member.team ?? 0))].filter(Boolean).sort((a, b) => a - b);
  return teams.map((team) => [team, members.filter((member) => member.team === team)]);
}

/** The member whose standing is that of the shared board: it is solved, or in play, if it is so for anyone. */
export function bestPlaced<Member extends Pick<Result, "status" | "reason">>(members: Member[]) {
  const order = ["solved", "solving", "timed-out", "gave-up"];
  const rank = ({ status, reason }: Member) => (reason === "absent" ? order.length : order.indexOf(status));
  return members.reduce((best, member) => (rank(member) < rank(best) ? member : best));
}

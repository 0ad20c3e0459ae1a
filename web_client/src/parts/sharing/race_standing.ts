import type { Result } from "wire";
import { dotted, t } from "../../lib/messages";
import type { Round } from "../results/round_words";

/** A finisher's place, with whatever would make it mislead. It names nobody. */
export function raceStanding({ results, team_results: teams = [] }: Round, own: Result) {
  const field = results.filter(({ reason }) => reason !== "absent");
  const team = teams.length > 1 && teams.find((each) => each.team === own.team);
  const computers = field.filter(({ bot }) => bot).length;
  const isTogether = teams.length === 1 && field.length > 1 && teams[0].time_ms != null;
  return dotted(
    team
      ? t("Team #{place} of {teams}", { place: team.place, teams: teams.length })
      : isTogether
        ? t("Solved together")
        : t("#{place} of {racers}", { place: own.place, racers: field.length }),
    computers > 0 && t("{computers, plural, one {# computer} other {# computers}}", { computers }),
    !!own.head_start_s && t("{seconds} s head start", { seconds: own.head_start_s }),
  );
}

import type { ComponentChildren } from "preact";
import type { TeamResult } from "wire";
import { exactTime, isolated } from "../../lib/format";
import { listed, t } from "../../lib/messages";
import { standingText } from "../people/standing";
import { bestPlaced } from "../race/teams";
import { type Ranked, Ranking, type RankingProps, Results } from "../ranking/ranking";
import { unfinishedText } from "../ranking/unfinished";
import { pointsText, type Round, roundNotes, teamName } from "./round_words";

interface RoundResultsProps extends Pick<RankingProps, "most" | "turnsPages"> {
  round: Round;
  you: string | null;
  isOver: boolean;
  /** `CODE/ROUND`, if its results can be reported. */
  run: string | false;
  disqualified?: string[];
  /** Goes right under the tables. */
  children?: ComponentChildren;
}

/** The teams' table, the players', and what is needed to read the times. */
export function RoundResults({ round, isOver, children, ...rest }: RoundResultsProps) {
  const teams = (round.team_results ?? []).map((team) => teamRow(team, round, rest.you));
  const notes = roundNotes(round, isOver);
  return (
    <>
      <Ranking label={t("Teams")} rows={teams} you={rest.you} most={rest.most} turnsPages={rest.turnsPages} />
      {(round.teams !== "shared" || !teams.length) && (
        <Results {...rest} id="results" label={t("Results")} results={round.results} />
      )}
      {children}
      {notes && <p class="muted">{notes}</p>}
    </>
  );
}

function teamRow(
  { team, place, points, time_ms: time }: TeamResult,
  round: Round,
  you: string | null,
): Ranked {
  const isShared = round.teams === "shared";
  const members = round.results.filter((result) => result.team === team);
  const best = bestPlaced(members);
  const names = members.map((member) => {
    const [name, standing] = [isolated(member.name), standingText(member)];
    return isShared && standing !== standingText(best) ? t("{name} ({standing})", { name, standing }) : name;
  });
  const [who, seconds] = [listed(names, "unit"), isShared && best.head_start_s];
  return {
    place: isShared && time == null ? null : place,
    player: members.find((member) => member.player === you)?.player ?? best.player,
    name: teamName(team),
    score: !isShared ? pointsText(points) : time == null ? unfinishedText(best) : exactTime(time),
    extra: (
      <span class="muted detail">
        {seconds ? t("{who} · {seconds} s head start", { who, seconds }) : who}
      </span>
    ),
  };
}

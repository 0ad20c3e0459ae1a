import type { FinishedRound, Replay, Run } from "wire";
import { t } from "../../lib/messages";
import { bestPlaced, byTeam, teamText } from "../race/teams";

export type Sides = ReturnType<typeof sidesOf>;

/** A round with one result and one run for each board. A shared one goes by the id of one of its members. */
export function sidesOf({ teams = "off", you, results }: FinishedRound, replay: Replay) {
  const sides = new Map<string | null, string>();
  const sideOf = (player: string | null) => sides.get(player) ?? player;
  if (teams === "off") return { teams, you, results, replay, sideOf };

  function sharedRun([team, members]: [number, (Run["result"] & { run: Run })[]]) {
    const lastFirst = [...members].sort((a, b) => (b.run.stopped_ms ?? 0) - (a.run.stopped_ms ?? 0));
    const { run, player } = bestPlaced(lastFirst);
    for (const member of members) sides.set(member.player, player);
    const names = members.map(({ name }) => name);
    return named(withDrops(run, members), teamText(team, names));
  }

  const runs =
    teams === "shared"
      ? byTeam(replay.runs.map((run) => ({ ...run.result, run }))).map(sharedRun)
      : replay.runs.map(scoredRun);
  runs.sort((a, b) => a.result.place - b.result.place);
  return {
    teams,
    you: sideOf(you),
    results: runs.map((run) => run.result),
    replay: { ...replay, runs },
    sideOf,
  };
}

function scoredRun(run: Run) {
  const { name, team } = run.result;
  return team ? named(run, t("{name} · Team {team}", { name, team })) : run;
}

function named(run: Run, name: string): Run {
  return { ...run, result: { ...run.result, name } };
}

/** Each member's run has all of the team's strokes, but only that member's drops. */
function withDrops(run: Run, members: { run: Run }[]): Run {
  const drops = members.flatMap((member) => member.run.moves.filter((move) => move.landing));
  const moves = [
    ...run.moves.filter((move) => !move.landing),
    ...new Map(drops.map((drop) => [drop.ms, drop])).values(),
  ];
  return { ...run, moves: moves.sort((a, b) => a.ms - b.ms) };
}

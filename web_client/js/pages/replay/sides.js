/** @import {FinishedRound, Run} from "wire" */
import { bestPlaced, byTeam, teamText } from "../../ui/teams.js";

/**
 * A round with one result and one run for each board. A shared one goes by the id of one of its members.
 * @param {FinishedRound} finished
 * @returns {FinishedRound & {sideOf: (player: string | null) => string | null}}
 */
export function sidesOf(finished) {
  const { replay, teams, you } = finished;
  if (!replay || (teams ?? "off") === "off") return { ...finished, sideOf: (player) => player };
  /** @type {Map<string | null, string>} */
  const sides = new Map();
  const members = replay.runs.map((run) => ({ ...run.result, run }));
  const runs =
    teams === "scored"
      ? replay.runs.map((run) => named(run, `${run.result.name} · Team ${run.result.team}`))
      : byTeam(members).map(([team, own]) => {
          const lastFirst = [...own].sort((a, b) => (b.run.stopped_ms ?? 0) - (a.run.stopped_ms ?? 0));
          const { run, player } = bestPlaced(lastFirst);
          for (const member of own) sides.set(member.player, player);
          const whole = withDrops(
            run,
            own.map((member) => member.run),
          );
          return named(
            whole,
            teamText(
              team,
              own.map((member) => member.name),
            ),
          );
        });
  runs.sort((a, b) => a.result.place - b.result.place);
  /** @param {string | null} player */
  const sideOf = (player) => sides.get(player) ?? player;
  const results = runs.map((run) => run.result);
  return { ...finished, you: sideOf(you), results, replay: { ...replay, runs }, sideOf };
}

/**
 * @param {Run} run
 * @param {string} name
 */
function named(run, name) {
  return { ...run, result: { ...run.result, name } };
}

/**
 * Each member's run has all of the team's strokes, but only that member's drops.
 * @param {Run} run
 * @param {Run[]} team
 */
function withDrops(run, team) {
  const drops = new Map(team.flatMap(({ moves }) => moves.filter((m) => m.landing)).map((m) => [m.ms, m]));
  const moves = [...run.moves.filter((move) => !move.landing), ...drops.values()];
  return { ...run, moves: moves.sort((a, b) => a.ms - b.ms) };
}

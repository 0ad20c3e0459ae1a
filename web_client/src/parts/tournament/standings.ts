// What the tables, the bracket and the podium show of a tournament.

import type { BracketMatch, Standing, TournamentPage } from "wire";
import { clockTime, exactTime, isolated } from "../../lib/format";
import { dotted, listed, sentences, t } from "../../lib/messages";
import { pointsText } from "../results/round_words";

export interface Placed {
  place: number;
  name: string;
  score: string;
}

/**
 * A tournament's teams if it has any, or else its players. Nobody is there who has won nothing,
 * or while a verdict could change it.
 */
export function podiumOf(
  page: Pick<TournamentPage, "standings" | "team_standings" | "bracket" | "undecided">,
): Placed[] {
  if (page.undecided) return [];
  const rows = page.team_standings.length ? page.team_standings : page.standings;
  // After a knockout, points did not decide the places.
  const isKnockout = page.bracket.some(({ matches }) =>
    matches.some(({ second, winner }) => second && winner),
  );
  return rows
    .filter(({ points }) => points > 0 || isKnockout)
    .map(({ place, name, points }) => ({ place, name, score: isKnockout ? "" : pointsText(points) }));
}

/** The knockout rounds as far as the final. A match that is not drawn yet is null. */
export function bracketRounds({ bracket, rounds }: Pick<TournamentPage, "bracket" | "rounds">) {
  const drawn: { round: number; name: string; matches: (BracketMatch | null)[] }[] = bracket.map((each) => ({
    ...each,
    name: rounds[each.round - 1].name,
  }));
  const last = bracket.at(-1);
  let count = last?.matches.length ?? 0;
  for (const { number, name, state } of last ? rounds.slice(last.round) : []) {
    if (state !== "ahead" || count < 2) continue;
    count /= 2;
    drawn.push({ round: number, name, matches: Array.from({ length: count }, () => null) });
  }
  return drawn;
}

export function roundsInTable({ rounds, window, is_closed: isClosed }: TournamentPage) {
  return isClosed ? [] : rounds.filter(({ state }) => state === (window ? "ahead" : "ended"));
}

/** Writes a row's time, with the milliseconds where the order would look arbitrary without them. */
export function timeWriter(standings: Standing[]) {
  const keyOf = ({ points, time_ms: time }: Standing) => `${points} ${Math.floor(time / 1000)}`;
  const close = standings.filter(
    (row, at) => at && keyOf(row) === keyOf(standings[at - 1]) && row.time_ms !== standings[at - 1].time_ms,
  );
  const tied = new Set(close.map(keyOf));
  return (row: Standing) => (tied.has(keyOf(row)) ? exactTime : clockTime)(row.time_ms);
}

/** Writes what is said under a player's name. */
export function noteWriter({ entrants, teams, phase }: TournamentPage, you: string | undefined) {
  const byPlayer = new Map(entrants.map((entrant) => [entrant.player, entrant]));
  return ({ player, team }: Standing) => {
    const { presence, is_out: isOut, is_deleted: isDeleted } = byPlayer.get(player) ?? {};
    // Not "withdrew": a ban also withdraws a player.
    const absence = presence === "withdrawn" ? t("withdrawn") : presence === "in" && isOut && t("out");
    return dotted(
      player === you && t("you"),
      team !== null && isolated(teams[team - 1]),
      presence === "removed" && t("removed"),
      isDeleted ? t("profile deleted") : phase !== "finished" && absence,
    );
  };
}

/** Empty unless a disqualification has changed the result. */
export function disqualifiedText({ disqualified }: Pick<TournamentPage, "disqualified">) {
  const struck = disqualified.filter((each) => each.changed_result);
  const names = struck.filter(({ by }) => by === "host").map(({ name }) => isolated(name));
  const others = struck.length - names.length;
  return sentences(
    names.length > 0 && t("The hosts disqualified {names}.", { names: listed(names) }),
    others > 0 &&
      t("An operator disqualified {others, plural, one {# player} other {# players}}.", { others }),
    struck.length > 0 && t("The results are worked out without them."),
  );
}

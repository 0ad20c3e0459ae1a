// What is shown of a tournament while a round is running.

import type { LiveRanking, TournamentPage, TournamentRound } from "wire";
import { t } from "../../lib/messages";
import { REVIEW_LABELS } from "../../parts/ranking/review";
import {
  countdownSlide,
  type Finisher,
  liveSlide,
  type Row,
  racerRow,
  type Slide,
  standingRow,
} from "./scene";
import type { StageRoom } from "./stage_room";

export function raceSlide(
  live: LiveRanking,
  page: TournamentPage,
  now: number,
  heat: StageRoom | null,
): Slide {
  const round = page.rounds.find(({ state }) => state === "racing");
  const drawn = page.bracket.find((each) => each.round === round?.number);
  const matches = drawn?.matches.flatMap(({ first, second }) => (second ? [[first, second]] : []));
  const { ranked = [], duel = null } = heat?.model.value ? heat.follow(heat.model.value, matches) : {};
  const heats = round?.rooms ?? [];
  // One heat's boards say more than counts do. Over several, only the counts can be compared.
  const plain = duel && heats.length === 1 ? ranked.map(standingRow) : countedRows(live);
  const rows = matches ? byMatch(plain, matches) : withTeams(plain, page);
  if (now < live.starts_at) return countdownSlide(live.starts_at, now, rows);
  const title =
    heat && heats.length > 1
      ? t("In heat {heat} of {heats}", { heat: heats.indexOf(heat.code) + 1, heats: heats.length })
      : "";
  const sides =
    duel?.sides.map((side) => ({ ...side, place: rows.find(({ id }) => id === side.player)?.place ?? 0 })) ??
    [];
  // A pin in another heat takes the stage there.
  const pinnable = heats.length > 1 ? rows.map(({ id }) => id) : (duel?.pinnable ?? []);
  const slide = liveSlide(rows, duel && { ...duel, sides, pinnable, title });
  if (!matches) return slide;
  // In a match, only a winner has a note.
  const decided = rows.filter(({ note }) => note).length;
  return { ...slide, note: t("Matches decided: {decided} of {all}", { decided, all: rows.length / 2 }) };
}

/** The first to finish in each match. `finishers` are best first. */
export function matchWinners(
  finishers: Finisher[],
  { bracket, entrants }: TournamentPage,
  { number }: TournamentRound,
): Finisher[] {
  const matches = bracket.find(({ round }) => round === number)?.matches ?? [];
  return matches.flatMap(({ first, second }) => {
    const winner = finishers.find(({ id }) => id === first || id === second);
    const loser = entrants.find(({ player }) => player === (winner?.id === first ? second : first));
    return winner && loser ? { ...winner, beats: loser.name } : [];
  });
}

function countedRows({ ranking }: LiveRanking): Row[] {
  return ranking.map((racer) => ({
    ...racerRow({ ...racer, id: racer.player, time: racer.time_ms }, racer.progress, racer.online),
    ...(racer.review_state && { value: REVIEW_LABELS[racer.review_state], won: false, faint: true }),
  }));
}

function withTeams(rows: Row[], { entrants, teams }: TournamentPage) {
  const notes = new Map(entrants.map(({ player, team }) => [player, team ? teams[team - 1] : ""]));
  return rows.map((row) => ({ ...row, note: notes.get(row.id) }));
}

/** Two by two, with whoever leads a match on top. A match with one racer is a walkover, and is left out. */
function byMatch(rows: Row[], matches: string[][]): Row[] {
  return matches.flatMap((match) => {
    const [first, second] = rows.filter(({ id }) => match.includes(id));
    if (!second) return [];
    const isWon = Boolean(first.won) && first.value !== second.value;
    return [
      { ...first, match: true, place: undefined, note: isWon ? t("Wins") : "" },
      { ...second, match: true, place: undefined, faint: second.faint || isWon },
    ];
  });
}

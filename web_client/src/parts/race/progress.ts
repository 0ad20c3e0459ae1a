// What a racer's card says of them.

import { playedCells } from "../../board/slots";
import { clockTime, exactTime } from "../../lib/format";
import { t } from "../../lib/messages";
import { isSolving } from "../../net/room_model";
import { standingText } from "../people/standing";
import { type RaceSnapshot, shareDone } from "./ranking";

export type RacerProgress = NonNullable<ReturnType<typeof progressOf>>;

/** Plain data, which changes only when the card would. Null for someone who is no longer in the race. */
export function progressOf(race: RaceSnapshot, player: string) {
  const { drawing, racers, boards, room } = race;
  const [racer, board] = [racers[player], boards[player]];
  if (!racer) return null;
  return {
    racer,
    time: room.results.find((result) => result.player === player)?.time_ms ?? null,
    share: shareDone(race, player),
    cells: drawing && {
      done: Math.max(0, (board?.correct ?? racer.decided) - (drawing.blocks?.length ?? 0)),
      total: playedCells(drawing),
      areRight: board?.correct != null,
    },
    /** The share of the reasoning that is still to do. */
    left: board?.left ?? null,
    wrong: board?.wrong?.length ?? 0,
    hasBoard: Boolean(board),
    canBeFollowed: Boolean(board) && !isSolving(race),
    hasPile: Boolean(drawing?.can_drop),
  };
}

export function progressText({ racer, time, cells }: RacerProgress, isBrief: boolean) {
  if (time !== null) return `✓ ${(isBrief ? clockTime : exactTime)(time)}`;
  if (racer.note) return racer.note;
  if (racer.status !== "solving") return standingText(racer);
  if (!cells) return racer.online ? t("Waiting") : t("Waiting, offline");
  const { done, total, areRight } = cells;
  if (racer.online)
    return areRight ? t("{done} of {total} right", { done, total }) : t("{done} of {total}", { done, total });
  if (racer.has_chart === false) return t("Has not started");
  return areRight
    ? t("{done} of {total} right, offline", { done, total })
    : t("{done} of {total}, offline", { done, total });
}

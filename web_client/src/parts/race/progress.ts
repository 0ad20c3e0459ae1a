// What a racer's lane or card says of them.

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
    /** The share is of the reasoning, which only those who may know the answer are sent. */
    isReasoned: board?.left != null,
    hasBegun: drawing !== null,
    /** A full board that was right would have been solved. */
    isFullButWrong: racer.status === "solving" && racer.decided === drawing?.cells.length,
    wrong: board?.wrong?.length ?? 0,
    hasBoard: Boolean(board),
    canBeFollowed: Boolean(board) && !isSolving(race),
  };
}

export function progressText(progress: RacerProgress, isBrief: boolean) {
  const { racer, time, share, hasBegun, isFullButWrong, isReasoned } = progress;
  if (time !== null) return `✓ ${(isBrief ? clockTime : exactTime)(time)}`;
  if (racer.note) return racer.note;
  if (racer.status !== "solving") return standingText(racer);
  if (!hasBegun) return racer.online ? "" : t("Offline");
  // Only a finish is 100%.
  const percent = Math.min(99, Math.round(100 * share));
  if (!racer.online)
    return racer.has_chart === false ? t("Not started") : t("{percent}%, offline", { percent });
  if (isReasoned) return t("{percent}% solved", { percent });
  return isFullButWrong ? t("Full, wrong") : t("{percent}%", { percent });
}

import { t } from "../../../lib/messages";
import { stored } from "../../../lib/storage";
import { enterRoom } from "../../../net/navigate";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";

/** The last race whose board was solved afterwards, as `code:round`. The race's room is never told. */
export const finishedLater = stored("localStorage", "finished-later", { race: "" });

/** For a race that is over. A teammate may have solved the board that the viewer left. */
export function hasUnfinishedBoard({ room: { code, round, results, options }, you }: Model) {
  const own = results.find(({ player }) => player === you);
  if (!own || own.reason === "absent") return false;
  if (finishedLater.load().race === `${code}:${round}`) return false;
  const onBoard = options.teams === "shared" ? results.filter(({ team }) => team === own.team) : [own];
  return onBoard.every(({ time_ms: time }) => time === null);
}

export function FinishBoard({ model: { room } }: { model: Model }) {
  return (
    <Button large guarded onClick={() => enterRoom(`/rooms/${room.code}/${room.round}/finish`, {})}>
      {t("Finish your board")}
    </Button>
  );
}

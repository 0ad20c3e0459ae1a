import { t } from "../../../lib/messages";
import { enterRoom } from "../../../net/navigate";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";

/** For a race that is over. A teammate may have solved the board that the viewer left. */
export function hasUnfinishedBoard({ room: { results, options }, you }: Model) {
  const own = results.find(({ player }) => player === you);
  if (!own || own.reason === "absent") return false;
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

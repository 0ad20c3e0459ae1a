// The large board of someone who is not solving.

import "./watching.css";
import { useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Drawing } from "wire";
import { sentences, t } from "../../../lib/messages";
import { useSteady } from "../../../lib/steady";
import type { Model } from "../../../net/room_model";
import { Board } from "../../../parts/board/board";
import { WatchedBoard } from "../../../parts/board/watched_board";
import { Button } from "../../../parts/controls/button";
import { BoardPlace, Verdict } from "../../../parts/editor/play_area";
import { mode } from "../state";
import { visibilityText } from "../summary";
import { chosen, follow } from "./chosen";
import { followed } from "./followed";
import { race } from "./progress";
import { seat } from "./seat";

export function Watching({ model, drawing }: { model: Model; drawing: Drawing }) {
  const player = followed.value;
  const advice = useSteady(() => adviceFor(race.value), []);
  // Their advice has a third sentence.
  const waitsForNextRound = !mode && model.room.phase === "racing" && !model.racers[model.you ?? ""];
  return (
    <>
      {player ? (
        <FollowedBoard key={player} model={model} drawing={drawing} player={player} />
      ) : (
        <BoardPlace>
          {/* Where no boards are sent, a racer still has their own. */}
          <Board drawing={drawing} marks={seat.value?.strokes.board.marks} />
        </BoardPlace>
      )}
      {mode !== "stream" && <Verdict isTall={waitsForNextRound}>{advice}</Verdict>}
    </>
  );
}

function FollowedBoard({ model, drawing, player }: { model: Model; drawing: Drawing; player: string }) {
  const { room, racers, you } = model;
  const [isLifted, setLifted] = useState(false);
  const seen = useComputed(() => race.value.boards[player]).value;
  const name = useComputed(() => race.value.racers[player]?.name).value;
  const solved = useComputed(() => race.value.racers[player]?.status === "solved").value;
  const hasControls = mode !== "stream";
  return (
    <>
      <p id="caption" class="caption">
        <bdi id="followed" class="name">
          {player === you && room.options.teams !== "shared" ? t("Your board") : name}
        </bdi>
        {hasControls && chosen.value && !racers[you ?? ""] && room.phase === "racing" && (
          <Button look="link" onClick={() => follow(null)}>
            {t("Follow the leader")}
          </Button>
        )}
        {hasControls && solved && seen?.landing && (
          <Button look="link" onClick={() => setLifted(!isLifted)}>
            {isLifted ? t("Drop the stones") : t("Lift the stones")}
          </Button>
        )}
      </p>
      <BoardPlace>
        <WatchedBoard drawing={drawing} seen={seen} solved={solved} isLifted={isLifted} />
      </BoardPlace>
    </>
  );
}

function adviceFor(model: Model) {
  const { room, racers, you, me } = model;
  const own = racers[you ?? ""];
  if (room.phase !== "racing") return "";
  if (own?.status === "gave-up" && room.options.visibility === "delayed")
    return t("Boards are hidden until the end.");
  if (own) return own.status === "gave-up" && room.options.visibility === "chosen" ? whichBoards(model) : "";
  const nextRound = me ? me.racing && t("You race in the next round.") : t("Join below for the next round.");
  return sentences(whichBoards(model), !mode && !room.managed && nextRound);
}

/** Which boards a spectator gets, and why not all. */
function whichBoards({ room: { options }, racers, boards }: Model) {
  if (options.visibility !== "chosen") return visibilityText(options);
  const count = Object.keys(boards).length;
  if (count === Object.keys(racers).length) return "";
  return count
    ? t("The other boards are hidden until the end.")
    : t("No racer is showing their board. You see them all at the end.");
}

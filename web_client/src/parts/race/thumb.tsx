// The picture on a racer's card.

import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { Progress } from "wire";
import { t } from "../../lib/messages";
import { Pile } from "../board/pile";
import { WatchedBoard } from "../board/watched_board";
import type { RaceSnapshot } from "./ranking";

type Race = ReadonlySignal<RaceSnapshot>;

export function BoardThumb({ race, player }: { race: Race; player: string }) {
  const { drawing } = race.peek();
  const seen = useComputed(() => race.value.boards[player]).value;
  return drawing && <WatchedBoard class="thumb" drawing={drawing} seen={seen} />;
}

/** For those who may not see their board: their last drop, and until then their emblem. */
export function HiddenThumb({ race, racer: { drops, tally } }: { race: Race; racer: Progress }) {
  const { drawing } = race.peek();
  return (
    <div class="thumb hidden-board" data-note={t("Board hidden")}>
      {drawing && tally ? <Pile drawing={drawing} tally={tally} drops={drops} /> : <span class="pebble" />}
    </div>
  );
}

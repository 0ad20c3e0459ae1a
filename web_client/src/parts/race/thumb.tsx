// The picture on a racer's card.

import { computed, effect, type ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Progress } from "wire";
import { pile } from "../../board/pile";
import { WatchedBoard } from "../../board/watched_board";
import { t } from "../../lib/messages";
import type { RaceSnapshot } from "./ranking";

type Race = ReadonlySignal<RaceSnapshot>;

export function BoardThumb({ race, player }: { race: Race; player: string }) {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { drawing } = race.peek();
    if (!drawing) return;
    const board = new WatchedBoard(drawing);
    const seen = computed(() => race.value.boards[player]);
    place.current?.replaceChildren(board.element);
    return effect(() => board.follow(seen.value));
  }, [race, player]);
  return <div ref={place} class="thumb" />;
}

/** Their last drop, for those who may not see their board. A new one falls. */
export function PileThumb({ race, racer: { drops, tally } }: { race: Race; racer: Progress }) {
  const place = useRef<HTMLDivElement>(null);
  const first = useRef(drops);
  useLayoutEffect(() => {
    const { drawing } = race.peek();
    if (drawing) place.current?.replaceChildren(pile(drawing, tally, drops > first.current));
  }, [drops]);
  return <div ref={place} class="thumb" data-note={t("Board hidden")} />;
}

import "./rivals.css";
import type { ReadonlySignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { classes } from "../../lib/classes";
import { t } from "../../lib/messages";
import { useSteady } from "../../lib/steady";
import type { RaceSnapshot } from "./ranking";
import { RivalCard } from "./rival_card";
import { heldRanking, runningOrder } from "./running_order";
import { useSlidingRows } from "./sliding_rows";

interface RivalsProps {
  /** A signal, so that one racer's progress renders only their card. */
  race: ReadonlySignal<RaceSnapshot>;
  followed?: string | null;
  /** The time on the viewer's timeline, for reactions. */
  now?: () => number;
  /** A replay has none, and its cards stay where they are. */
  onFollow?: (player: string) => void;
}

/** A card for each racer, for those who may see boards. */
export function Rivals({ race, followed, now, onFollow }: RivalsProps) {
  const rank = useMemo(() => onFollow && heldRanking(), [onFollow]);
  const { isTiled, isCrowded, cards } = useSteady(() => runningOrder(race.value, rank), [race, rank]);
  const list = useRef<HTMLUListElement>(null);
  useSlidingRows(list, cards.map(({ player }) => player).join());
  // A square of tiles, about as wide as half a screen.
  const tile = Math.min(15, 33 / Math.ceil(Math.sqrt(cards.length * 1.2)));
  return (
    <ul
      ref={list}
      id="rivals"
      class={classes("rivals", isTiled && "tiles", isCrowded && "crowded")}
      style={{ "--tile": `${tile}rem` }}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll
      tabIndex={0}
      aria-label={t("Boards")}
    >
      {cards.map((card) => (
        <RivalCard
          key={card.player}
          {...card}
          race={race}
          now={now}
          isCrowded={isCrowded}
          isFollowed={card.player === followed}
          onFollow={onFollow}
        />
      ))}
    </ul>
  );
}

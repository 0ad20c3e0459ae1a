import type { ReadonlySignal } from "@preact/signals";
import { classes } from "../../lib/classes";
import { t } from "../../lib/messages";
import { useSteady } from "../../lib/steady";
import { Button } from "../controls/button";
import { tintOf } from "../people/looks";
import { ReactionBubble } from "../reactions/bubble";
import { closenessText } from "../story/closeness";
import { progressOf, progressText } from "./progress";
import { Emblem, RacerName } from "./racer_name";
import { isAtWork, type RaceSnapshot } from "./ranking";
import { BoardThumb, HiddenThumb } from "./thumb";

interface RivalCardProps {
  race: ReadonlySignal<RaceSnapshot>;
  player: string;
  place?: number;
  isCrowded: boolean;
  isFollowed: boolean;
  now?: () => number;
  onFollow?: (player: string) => void;
}

export function RivalCard({ race, player, place, isCrowded, isFollowed, now, onFollow }: RivalCardProps) {
  const progress = useSteady(() => progressOf(race.value, player), [race, player]);
  if (!progress) return null;
  const { racer, time, share, wrong, hasBoard, canBeFollowed } = progress;
  return (
    <li
      class={classes("rival", !racer.online && "away", isFollowed && "followed")}
      style={tintOf(player)}
      data-status={racer.status}
    >
      {hasBoard ? <BoardThumb race={race} player={player} /> : <HiddenThumb race={race} racer={racer} />}
      <div class="facts">
        <div class="who">
          {place && (time !== null || isAtWork(racer)) && <span class="rank">{place}</span>}
          {!player.startsWith("bot-") && <Emblem racer={racer} />}
          <RacerName player={player} name={racer.name} />
        </div>
        <div class="meter">
          <div style={{ "--done": share }} />
        </div>
        <span class="state">{progressText(progress, isCrowded)}</span>
        {wrong > 0 && <span class="mistakes">{t("{wrong} wrong", { wrong })}</span>}
        {racer.tally && racer.status === "solving" && (
          <span class="tally">{t("Last drop: {closeness}", { closeness: closenessText(racer.tally) })}</span>
        )}
      </div>
      {now && racer.reaction && <ReactionBubble player={player} reaction={racer.reaction} now={now} />}
      {onFollow && canBeFollowed && (
        <Button
          aria-label={t("Show the board of {name}", { name: racer.name })}
          onClick={() => onFollow(player)}
        />
      )}
    </li>
  );
}

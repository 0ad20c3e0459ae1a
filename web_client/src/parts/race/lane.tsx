import type { ReadonlySignal } from "@preact/signals";
import { classes } from "../../lib/classes";
import { t } from "../../lib/messages";
import { useSteady } from "../../lib/steady";
import { tintOf } from "../people/looks";
import { ReactionBubble } from "../reactions/bubble";
import type { LaneOrder } from "./lanes";
import { progressOf, progressText } from "./progress";
import { Emblem, RacerName } from "./racer_name";
import type { RaceSnapshot } from "./ranking";

interface LaneProps extends LaneOrder {
  race: ReadonlySignal<RaceSnapshot>;
  now: () => number;
}

export function Lane({ race, now, player, place, isLeader, isFar }: LaneProps) {
  const progress = useSteady(() => progressOf(race.value, player), [race, player]);
  if (!progress) return null;
  const { racer, share, isFullButWrong } = progress;
  const isOwn = player === race.peek().you;
  const ownName = racer.team ? t("You, T{team}", { team: racer.team }) : t("You");
  return (
    <li
      class={classes(
        "lane",
        isOwn && "own",
        isLeader && "leader",
        isFar && "far",
        isFullButWrong && "stuck",
        share > 0.5 && "past-half",
        !racer.online && "away",
      )}
      style={{ ...tintOf(player), "--done": share, "--place": place }}
      data-place={place}
      data-status={racer.status}
    >
      <span class="rank">{place}</span>
      <div class="rail">
        <div class="runner">
          <RacerName player={player} name={isOwn ? ownName : racer.name} />
          <Emblem racer={racer} />
        </div>
        <span class="state">{progressText(progress, true)}</span>
      </div>
      {racer.reaction && <ReactionBubble player={player} reaction={racer.reaction} now={now} />}
    </li>
  );
}

import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Progress } from "wire";
import { classes } from "../../lib/classes";
import { tallyText } from "../../lib/format";
import { t } from "../../lib/messages";
import { animate } from "../../lib/motion";
import { useSteady } from "../../lib/steady";
import { Button } from "../controls/button";
import { tintOf } from "../people/looks";
import { Name } from "../people/name";
import { progressOf, progressText, type RacerProgress } from "./progress";
import { isAtWork, type RaceSnapshot } from "./ranking";
import { BoardThumb, PileThumb } from "./thumb";

interface RivalCardProps {
  race: ReadonlySignal<RaceSnapshot>;
  player: string;
  place?: number;
  isFar: boolean;
  isCrowded: boolean;
  isFollowed: boolean;
  onFollow?: (player: string) => void;
}

export function RivalCard({ race, player, place, isFar, isCrowded, isFollowed, onFollow }: RivalCardProps) {
  const progress = useSteady(() => progressOf(race.value, player), [race, player]);
  if (!progress) return null;
  const { racer, time, wrong, hasBoard, hasPile, canBeFollowed } = progress;
  return (
    <li
      class={classes("rival", isFar && "far", !racer.online && "away", isFollowed && "followed")}
      style={tintOf(player)}
      data-status={racer.status}
    >
      {hasBoard && <BoardThumb race={race} player={player} />}
      {!hasBoard && hasPile && <PileThumb race={race} racer={racer} />}
      <div class="facts">
        <div class="who">
          {place && (time !== null || isAtWork(racer)) && <span class="rank">{place}</span>}
          {player.startsWith("bot-") ? <Computer name={racer.name} /> : <Person racer={racer} />}
        </div>
        <Gauge progress={progress} />
        <span class="state">{progressText(progress, isCrowded)}</span>
        {wrong > 0 && <span class="mistakes">{t("{wrong} wrong", { wrong })}</span>}
        {racer.tally && racer.status === "solving" && <span class="tally">{tallyText(racer.tally)}</span>}
      </div>
      {onFollow && canBeFollowed && (
        <Button
          aria-label={t("Show the board of {name}", { name: racer.name })}
          onClick={() => onFollow(player)}
        />
      )}
    </li>
  );
}

/** Their emblem beats with each of their marks. */
function Person({ racer: { name, active_at: activeAt } }: { racer: Progress }) {
  const pebble = useRef<HTMLSpanElement>(null);
  const first = useRef(activeAt);
  useLayoutEffect(() => {
    if (pebble.current && activeAt !== first.current)
      animate(pebble.current, { scale: [1.35, 1] }, { duration: 350 });
  }, [activeAt]);
  return (
    <>
      <span ref={pebble} class="pebble" />
      <span class="full-name">
        <Name name={name} />
      </span>
    </>
  );
}

/** On a phone its level needs the emblem's room, and is never the part that is cut. */
function Computer({ name }: { name: string }) {
  const [level = ""] = name.match(/ \S+$/) ?? [];
  return (
    <span class="full-name">
      <Name name={name.slice(0, name.length - level.length)} />
      <span class="level">{level}</span>
    </span>
  );
}

function Gauge({ progress: { share, left } }: { progress: RacerProgress }) {
  const about = t("The share of the chart's reasoning that is done, and what is left");
  return (
    <div class="gauge" title={left === null ? undefined : about}>
      <div class="meter">
        <div style={{ "--done": share }} />
      </div>
      {!!left && <span class="to-go">{t("{percent}% left", { percent: Math.round(100 * left) })}</span>}
    </div>
  );
}

import type { ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { clockTime } from "../../lib/format";
import { rich, t } from "../../lib/messages";
import { useSteady } from "../../lib/steady";
import { Name, Pebble } from "../../parts/people/name";
import { isAtWork, type RaceSnapshot } from "../../parts/race/ranking";
import { heldRanking } from "../../parts/race/running_order";

/** Who leads, and then who finished first and by how much. */
export function Headline({ race, isOver }: { race: ReadonlySignal<RaceSnapshot>; isOver: boolean }) {
  const rank = useMemo(heldRanking, []);
  const { player, name, time, gap, isLevel, isRacing } = useSteady(() => {
    const [first, second] = rank(race.value);
    return {
      player: first.player,
      name: first.racer.name,
      time: first.time,
      gap: first.time !== null && second?.time != null ? second.time - first.time : null,
      isLevel: second?.place === 1,
      isRacing: isAtWork(first.racer),
    };
  }, [race]);
  const racer = { name, who: () => <Name name={name} /> };

  function words() {
    if (time === null && (isOver || !isRacing)) return t("The race is over");
    if (time === null) return isLevel ? t("Level at the front") : rich("<who>{name}</who> leads", racer);
    if (isLevel) return t("A tie for first, in {time}", { time: clockTime(time) });
    if (gap === null)
      return rich("<who>{name}</who> is first, in {time}", { ...racer, time: clockTime(time) });
    const seconds = gap < 1000 ? gap / 1000 : Math.round(gap / 100) / 10;
    return rich("<who>{name}</who> is first, by {seconds, plural, one {# second} other {# seconds}}", {
      ...racer,
      seconds,
    });
  }

  const isNamed = !isLevel && (time !== null || (isRacing && !isOver));
  return (
    // The lead changes too often to be read out.
    <p class={time === null ? "headline" : "headline won"} aria-live={time === null ? "off" : "polite"}>
      {isNamed && <Pebble player={player} />}
      <span>{words()}</span>
    </p>
  );
}

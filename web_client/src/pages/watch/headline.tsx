import { clockTime } from "../../lib/format";
import { rich, t } from "../../lib/messages";
import { Name, Pebble } from "../../parts/people/name";
import type { Front } from "./front";

/** Who leads, and then who finished first and by how much. */
export function Headline({ front }: { front: Front }) {
  const isWon = front.time !== null;
  return (
    // The lead changes too often to be read out.
    <p class={isWon ? "headline won" : "headline"} aria-live={isWon ? "polite" : "off"}>
      {front.leader && <Pebble player={front.leader.player} />}
      <span>{wordsFor(front)}</span>
    </p>
  );
}

function wordsFor({ leader, isOpen, time, marginMs }: Front) {
  if (!leader && time !== null) return t("A tie for first, in {time}", { time: clockTime(time) });
  if (!leader) return isOpen ? t("Level at the front") : t("The race is over");
  const racer = { name: leader.name, who: () => <Name name={leader.name} /> };
  if (time === null) return rich("<who>{name}</who> leads", racer);
  if (marginMs === null)
    return rich("<who>{name}</who> is first, in {time}", { ...racer, time: clockTime(time) });
  const seconds = marginMs < 1000 ? marginMs / 1000 : Math.round(marginMs / 100) / 10;
  return rich("<who>{name}</who> is first, by {seconds, number} s", { ...racer, seconds });
}

// Who has a lane on the track, in which order, and where the viewer stands.

import { isolated } from "../../lib/format";
import { t } from "../../lib/messages";
import { isAtWork, ordinal, type Standing } from "./ranking";
import { placesOf } from "./running_order";

/** How many lanes a racer is shown on a phone, and at a desk. */
const [FEW, NEAR] = [4, 8];

export interface LaneOrder {
  player: string;
  place?: number;
  isLeader: boolean;
  /** A phone has no room for it. */
  isFar: boolean;
}

/**
 * A racer gets the leader and those nearest to them, and a spectator everyone.
 * @param before The order until now. To draw level is not yet to overtake.
 */
export function lanesOf(ranked: Standing[], you: string | null, before: string[] = []): LaneOrder[] {
  const was = (player: string) => (before.includes(player) ? before.indexOf(player) : before.length);
  const rows = ranked
    .filter(({ racer }) => !racer.isLaneless)
    .sort((a, b) => a.place - b.place || was(a.player) - was(b.player));
  const own = rows.findIndex(({ player }) => player === you);
  const distance = (index: number) => (index ? Math.abs(index - own) : 0);
  const nearest = [...rows.keys()].sort((a, b) => distance(a) - distance(b));
  const [places, leader] = [placesOf(ranked), leaderOf(ranked)];
  return rows.flatMap(({ player, racer, time }, index) => {
    const nearness = own < 0 ? 0 : nearest.indexOf(index);
    const place = time !== null || isAtWork(racer) ? places.get(player) : undefined;
    return nearness < NEAR
      ? { player, place, isLeader: player === leader?.player, isFar: nearness >= FEW }
      : [];
  });
}

/** Nobody while the first place is shared. */
export function leaderOf([first, second]: Standing[]) {
  const isInRace = first && (first.time !== null || isAtWork(first.racer));
  return isInRace && first.done > 0 && second?.place > 1 ? first : undefined;
}

/** The viewer's place, if they have one, the same in a sentence, and the news from the front. */
export function standingOf(ranked: Standing[], you: string | null) {
  const own = ranked.find(({ player }) => player === you);
  const [finished, count] = [ranked.filter(({ time }) => time !== null).length, ranked.length];
  const place =
    own && (own.time !== null || isAtWork(own.racer)) ? placesOf(ranked).get(own.player) : undefined;
  const isJoint = ranked.some((other) => other !== own && other.place === place);
  const text = place && placeText(isJoint, { finished, place: ordinal(place), count });
  return { count, place, text, news: newsText(ranked, you, finished) };
}

function newsText(ranked: Standing[], you: string | null, finished: number) {
  const [leader, count] = [leaderOf(ranked), ranked.length];
  if (finished) return t("{finished} of {count} finished", { finished, count });
  if (leader?.player === you) return t("You lead");
  if (leader) return t("{name} leads", { name: isolated(leader.racer.name) });
  if (placesOf(ranked).size && isAtWork(ranked[0].racer)) return t("Neck and neck");
  return t("{count, plural, one {# racer} other {# racers}}", { count });
}

function placeText(isJoint: boolean, values: { finished: number; place: string; count: number }) {
  if (isJoint)
    return values.finished
      ? t("{finished} finished, you are joint {place} of {count}", values)
      : t("You are joint {place} of {count}", values);
  return values.finished
    ? t("{finished} finished, you are {place} of {count}", values)
    : t("You are {place} of {count}", values);
}

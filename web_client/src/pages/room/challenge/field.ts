// Those who went before, as the rivals of a live race. It touches no page.

import type { Footprint, Happening, Result, Rival } from "wire";
import { t } from "../../../lib/messages";
import type { Model } from "../../../net/room_model";
import type { Side } from "../../../parts/race/ranking";

const OWN_EARLIER_RUN = "earlier";
const AT_START = { decided: 0, progress: 0, active_at: null, online: true, drops: 0, tally: null };

/** The fastest first. In practice, a player also races their own timed run. */
export function fieldOf(rivals: Rival[], you: string | null, isPractice: boolean): Rival[] {
  return rivals
    .filter(({ player }) => player !== you || isPractice)
    .map((one) => (one.player === you ? { ...one, player: OWN_EARLIER_RUN, name: t("You, earlier") } : one))
    .sort((a, b) => a.time_ms - b.time_ms);
}

/** The room with each of the field as far along as they were after the same time. At its end, all have finished. */
export function withField(model: Model, field: Rival[], now: number): Model {
  const { room } = model;
  const isOver = room.phase === "finished";
  const ms = isOver ? Infinity : now - (room.starts_at ?? now);
  const racers: Record<string, Side> = { ...model.racers };
  const results: Result[] = [...room.results];
  // How far the last rival with a trail has got, as a share of their time.
  let pace = ms;
  for (const [index, { player, name, time_ms: time, trail }] of field.entries()) {
    const status = ms >= time ? "solved" : "solving";
    if (status === "solved") results.push({ player, name, place: index + 1, time_ms: time, status });
    if (trail) {
      racers[player] = { ...alongTrail(trail, ms), name, status };
      pace = status === "solved" ? ms : racers[player].progress * time;
    } else {
      // They count towards one's place, at a pace that keeps them behind that faster rival.
      const progress = Math.max(0, Math.min(1, pace / time));
      racers[player] = { ...AT_START, name, status, progress, isLaneless: true };
    }
  }
  return { ...model, room: { ...room, results }, racers, feed: isOver ? feedOf(model, field) : model.feed };
}

function alongTrail(trail: Footprint[], ms: number) {
  const steps = trail.filter((step) => step.ms <= ms);
  const drops = steps.filter((step) => step.tally);
  const { decided = 0, progress = 0, ms: activeAt = null } = steps.at(-1) ?? {};
  return {
    ...AT_START,
    decided,
    progress,
    active_at: activeAt,
    drops: drops.length,
    tally: drops.at(-1)?.tally ?? null,
    fails: steps.filter((step) => step.fails).length,
  };
}

/** What happened to the player and to those with lanes, on one clock. */
function feedOf({ room, feed }: Model, field: Rival[]): Happening[] {
  const start = room.starts_at ?? 0;
  const theirs = field.flatMap(({ player, time_ms: time, trail }): Omit<Happening, "id">[] => {
    const mishaps = trail?.filter(({ ms, tally, fails }) => ms < time && (tally || fails)) ?? [];
    return [
      ...mishaps.map(({ ms, tally }) => ({
        player,
        at: start + ms,
        kind: tally ? ("drop" as const) : ("failed" as const),
        tally,
      })),
      ...(trail ? [{ player, at: start + time, kind: "solved" as const }] : []),
    ];
  });
  // Only the last of one's own is known to have come after every pause.
  const own = room.paused_ms
    ? feed.slice(-1).map((last) => ({ ...last, at: last.at - (room.paused_ms ?? 0) }))
    : feed;
  // The ids go by the time, so that a page that has told some of them tells none twice.
  return [...own, ...theirs]
    .sort((a, b) => a.at - b.at)
    .map((one, index, all) => ({
      ...one,
      id: 100 * (one.at - start) + index - all.findIndex(({ at }) => at === one.at),
    }));
}

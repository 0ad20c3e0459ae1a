// The racers as the progress cards show them, when there are teams or head starts.

import type { Progress } from "wire";
import { clockTime } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import type { Model } from "../../net/room_model";
import { isAtWork, type Side } from "./ranking";
import { bestPlaced, byTeam, nameList, teamText } from "./teams";

/** A shared board is one racer. Those who have yet to start say when they will. */
export function sidesOf(model: Model, now: number): Omit<Model, "racers"> & { racers: Record<string, Side> } {
  const { room, drawing } = model;
  const narrow = isNarrow();
  const sides = room.options.teams === "shared" ? sharedBoards(model, narrow) : model;

  function nameOf({ name, team }: Progress) {
    if (room.options.teams !== "scored" || !team) return name;
    return narrow ? t("T{team} {name}", { team, name }) : t("{name} · Team {team}", { team, name });
  }

  function noteOn(racer: Progress) {
    if (racer.status !== "solving") return "";
    if (racer.starts_at && now - (room.delay_ms ?? 0) < racer.starts_at) {
      const time = clockTime(racer.starts_at - (room.starts_at ?? 0));
      return narrow ? t("At {time}", { time }) : t("Starts at {time}", { time });
    }
    const isAhead = !drawing && room.phase === "racing" && isAtWork(racer);
    return isAhead ? t("{percent}%", { percent: Math.round(100 * racer.progress) }) : "";
  }

  const racers = Object.entries(sides.racers).map(([player, racer]) => [
    player,
    { ...racer, name: nameOf(racer), note: noteOn(racer) },
  ]);
  return { ...sides, racers: Object.fromEntries(racers) };
}

/** For a racer or a spectator who has to wait for head starts. */
export function waitText({ racers, room, you }: Model, now: number) {
  const start = racers[you ?? ""]?.starts_at;
  const isWatching = room.phase === "racing" && !racers[you ?? ""];
  if (isWatching && Object.values(racers).some((racer) => racer.starts_at))
    return t("The chart appears when all have started.");
  if (!start) return "";
  const ahead = Object.values(racers).filter((racer) => isAtWork(racer) && (racer.starts_at ?? 0) <= now);
  return sentences(
    aheadText(room.phase === "racing" ? ahead.map((racer) => racer.name) : []),
    t("You start at {time} on the clock.", { time: clockTime(start - (room.starts_at ?? 0)) }),
  );
}

function aheadText(names: string[]) {
  const count = names.length;
  if (!count) return t("Others have a head start.");
  if (count > 3) return t("{count} racers are already solving.", { count });
  return t("{count, plural, one {{names} is} other {{names} are}} already solving.", {
    count,
    names: nameList(names),
  });
}

/** There a card has room for only a few letters, so what matters most has to come first. */
function isNarrow() {
  return globalThis.matchMedia?.("(max-width: 45.99rem), (max-height: 29.99rem)").matches;
}

/** Each goes by the id of one member, which for the viewer's own team is the viewer's. */
function sharedBoards(model: Model, narrow: boolean): Model {
  const sides: Model = { ...model, racers: {}, boards: {} };
  const teams = byTeam(Object.entries(model.racers).map(([id, racer]) => ({ ...racer, id })));
  for (const [team, members] of teams) {
    const names = members.map((member) => member.name);
    const best = bestPlaced(members);
    const ids = members.map((member) => member.id);
    const id = ids.find((id) => id === model.you) ?? best.id;
    const lastDrop = model.feed.findLast(({ player, tally }) => tally && ids.includes(player));
    const dropper = best.status === "solved" ? best.id : (lastDrop?.player ?? best.id);
    const drops = members.reduce((sum, member) => sum + member.drops, 0);
    sides.racers[id] = {
      ...best,
      name:
        narrow && teams.length > 2
          ? t("T{team} {name}", { team, name: nameList(names) })
          : teamText(team, names),
      online: members.some((member) => member.online),
      has_chart: members.some((member) => member.has_chart !== false),
      active_at: Math.max(...members.map((member) => member.active_at ?? 0)),
      tally: model.racers[dropper].tally,
      drops,
      fails: members.reduce((sum, member) => sum + (member.fails ?? 0), 0),
    };
    if (model.boards[dropper]) sides.boards[id] = { ...model.boards[dropper], drops };
  }
  return sides;
}

// The racers as the progress cards show them, when there are teams or head starts.

/** @import {Model} from "../net/room_model.js" */
import { clockTime } from "../lib/format.js";
import { isAtWork } from "./ranking.js";
import { bestPlaced, byTeam, nameList, teamText } from "./teams.js";

/**
 * A shared board is one racer. Those who have yet to start say when they will.
 * @param {Model} model
 * @param {number} now
 * @returns {Model}
 */
export function sidesOf(model, now) {
  const { room, drawing } = model;
  const sides = room.options.teams === "shared" ? sharedBoards(model) : model;
  const racers = Object.entries(sides.racers).map(([player, racer]) => {
    const scores = room.options.teams === "scored" && racer.team;
    const waits = racer.starts_at && now - (room.delay_ms ?? 0) < racer.starts_at;
    const start =
      waits &&
      `${isNarrow() ? "At" : "Starts at"} ${clockTime((racer.starts_at ?? 0) - (room.starts_at ?? 0))}`;
    const ahead = !drawing && room.phase === "racing" && isAtWork(racer) && `${racer.decided} decided`;
    const scorer = isNarrow() ? `T${racer.team} ${racer.name}` : `${racer.name} · Team ${racer.team}`;
    const name = scores ? scorer : racer.name;
    return [player, { ...racer, name, note: racer.status === "solving" ? start || ahead : "" }];
  });
  return { ...sides, racers: Object.fromEntries(racers) };
}

/**
 * For a racer or a spectator who has to wait for head starts.
 * @param {Model} model
 * @param {number} now
 */
export function waitText({ racers, room, you }, now) {
  const start = racers[you ?? ""]?.starts_at;
  if (!start)
    return room.phase === "racing" && !racers[you ?? ""] ? "The chart appears when all have started." : "";
  const ahead = Object.values(racers).filter((racer) => isAtWork(racer) && (racer.starts_at ?? 0) <= now);
  const names = ahead.length > 3 ? `${ahead.length} racers` : nameList(ahead.map((racer) => racer.name));
  const solving = room.phase === "racing" && ahead.length;
  const who = solving
    ? `${names} ${ahead.length > 1 ? "are" : "is"} already solving.`
    : "Others have a head start.";
  return `${who} You start at ${clockTime(start - (room.starts_at ?? 0))} on the clock.`;
}

/** There a card has room for only a few letters, so what matters most has to come first. */
function isNarrow() {
  return matchMedia("(max-width: 45.99rem), (max-height: 29.99rem)").matches;
}

/**
 * Each goes by the id of one member, which for the viewer's own team is the viewer's.
 * @param {Model} model
 * @returns {Model}
 */
function sharedBoards(model) {
  /** @type {Model} */
  const sides = { ...model, racers: {}, boards: {} };
  const all = Object.entries(model.racers).map(([id, racer]) => ({ ...racer, id }));
  const teams = byTeam(all);
  for (const [team, members] of teams) {
    const names = members.map((member) => member.name);
    const best = bestPlaced(members);
    const ids = members.map((member) => member.id);
    const id = ids.find((id) => id === model.you) ?? best.id;
    const lastDrop = model.feed.filter(({ player, tally }) => tally && ids.includes(player)).at(-1);
    const dropper = best.status === "solved" ? best.id : (lastDrop?.player ?? best.id);
    const drops = members.reduce((sum, member) => sum + member.drops, 0);
    sides.racers[id] = {
      ...best,
      name: isNarrow() && teams.length > 2 ? `T${team} ${nameList(names)}` : teamText(team, names),
      online: members.some((member) => member.online),
      has_chart: members.some((member) => member.has_chart !== false),
      active_at: Math.max(...members.map((member) => member.active_at ?? 0)),
      tally: model.racers[dropper].tally,
      drops,
    };
    if (model.boards[dropper]) sides.boards[id] = { ...model.boards[dropper], drops };
  }
  return sides;
}

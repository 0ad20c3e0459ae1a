/** @import {BoardView, ChatLine, ClientMessage, Drawing, Happening, Person, Progress, RoomView, Update} from "wire" */

/**
 * What this viewer knows of the room.
 * @typedef {object} Model
 * @property {string | null} you
 * @property {Person | undefined} me
 * @property {boolean} hosting
 * @property {RoomView} room
 * @property {Drawing | null} drawing
 * @property {Record<string, Progress>} racers
 * @property {Record<string, BoardView>} boards
 * @property {ChatLine[]} chat
 * @property {Happening[]} feed
 */

/** @typedef {(message: ClientMessage) => boolean} Send False, with a word to the player, if the connection is down. */

const LINES_KEPT = 100;

/**
 * @param {Model | null} old
 * @param {Update} update
 * @param {string | null} you
 * @returns {Model}
 */
export function updated(old, update, you) {
  const kept = update.reset ? null : old;
  let room = update.room ?? kept?.room;
  if (!room) throw new Error("The first update has to hold the room");
  if (update.people && kept) {
    const { left, changed, spectators } = update.people;
    const all = [...kept.room.people.filter(({ id }) => !left.includes(id)), ...changed];
    room = { ...room, spectators, people: [...new Map(all.map((one) => [one.id, one])).values()] };
  }
  return {
    you,
    me: room.people.find((person) => person.id === you),
    hosting: you !== null && room.host === you,
    room,
    // The same object for the whole round, so that a reconnection rebuilds no board.
    drawing: (old?.room.round === room.round && old.drawing) || update.drawing,
    racers: { ...kept?.racers, ...update.racers },
    boards: { ...kept?.boards, ...update.boards },
    feed: [...(kept?.feed ?? []), ...update.feed].slice(-LINES_KEPT),
    // Lines that were held come late, and take their places.
    chat: [...(kept?.chat ?? []), ...update.chat].sort((a, b) => a.id - b.id).slice(-LINES_KEPT),
  };
}

/**
 * Whether this viewer's own race is over.
 * @param {Model} model
 */
export function hasOutcome({ room, racers, you }) {
  return room.phase === "finished" || (racers[you ?? ""]?.status ?? "solving") !== "solving";
}

/** @param {Pick<Model, "you" | "racers"> & {room: Pick<RoomView, "phase">}} model */
export function isSolving({ room, racers, you }) {
  return room.phase === "racing" && racers[you ?? ""]?.status === "solving";
}

/**
 * Whether the room leaves it to each racer to show their board.
 * @param {Model} model
 */
export function choosesToShow({ room }) {
  return room.options.visibility === "chosen";
}

/** @param {Model} model */
export function isShowing({ room, you }) {
  return Boolean(you && room.showing?.includes(you));
}

/** @param {Model} model */
export function hasFeed(model) {
  const hasNews = model.feed.length > 0 || (model.room.phase === "racing" && model.drawing !== null);
  return hasNews && !isSolving(model) && !model.room.solo;
}

/**
 * Between races: the series so far, or the one that has just ended.
 * @param {Model} model
 */
export function seriesOnShow({ room: { series, last_series: last, phase } }) {
  return phase === "racing" || phase === "countdown" ? null : series?.played ? series : (last ?? null);
}

/** @param {Model} model */
export function isInTournament({ room }) {
  return room.managed?.kind === "tournament";
}

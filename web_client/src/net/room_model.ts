import type { BoardView, ChatLine, Drawing, Happening, Person, Progress, RoomView, Update } from "wire";

/** What this viewer knows of the room. */
export interface Model {
  you: string | null;
  me: Person | undefined;
  hosting: boolean;
  /** Its `people` are the racers, and then the watchers. */
  room: RoomView;
  drawing: Drawing | null;
  racers: Record<string, Progress>;
  boards: Record<string, BoardView>;
  chat: ChatLine[];
  feed: Happening[];
}

const LINES_KEPT = 100;

export function updated(old: Model | null, update: Update, you: string | null): Model {
  const kept = update.reset ? null : old;
  let room = update.room ?? kept?.room;
  if (!room) throw new Error("The first update has to hold the room");
  if (update.room || update.watchers) {
    const { left = [], changed = [], spectators = room.spectators } = update.watchers ?? {};
    const gone = new Set(left);
    const stayed = kept?.room.people.filter(({ id, racing }) => !racing && !gone.has(id)) ?? [];
    const all = [...room.people.filter(({ racing }) => racing), ...stayed, ...changed];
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
    feed: extended(kept?.feed, update.feed),
    // Lines that were held come late, and take their places.
    chat: extended(kept?.chat, update.chat, (a, b) => a.id - b.id),
  };
}

/** The same array if nothing is new, so that its view does not render. */
function extended<Line>(old: Line[] = [], added: Line[], order = (_a: Line, _b: Line) => 0) {
  return added.length ? [...old, ...added].sort(order).slice(-LINES_KEPT) : old;
}

/** Whether this viewer's own race is over. */
export function hasOutcome({ room, racers, you }: Model) {
  return room.phase === "finished" || (racers[you ?? ""]?.status ?? "solving") !== "solving";
}

export function isSolving({
  room,
  racers,
  you,
}: Pick<Model, "you" | "racers"> & { room: Pick<RoomView, "phase"> }) {
  return room.phase === "racing" && racers[you ?? ""]?.status === "solving";
}

/** Whether the room leaves it to each racer to show their board. */
export function choosesToShow({ room }: Model) {
  return room.options.visibility === "chosen";
}

export function isShowing({ room, you }: Model) {
  return Boolean(you && room.showing?.includes(you));
}

export function hasFeed(model: Model) {
  const hasNews = model.feed.length > 0 || (model.room.phase === "racing" && model.drawing !== null);
  return hasNews && !isSolving(model) && !model.room.solo;
}

/** Between races: the series so far, or the one that has just ended. */
export function seriesOnShow({ room: { series, last_series: last, phase } }: Model) {
  return phase === "racing" || phase === "countdown" ? null : series?.played ? series : (last ?? null);
}

export function isInTournament({ room }: Model) {
  return room.managed?.kind === "tournament";
}

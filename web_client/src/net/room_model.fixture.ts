// Rooms for unit tests, with only the fields that those read.

import type { Drawing, Progress, RoomView } from "wire";
import type { Model } from "./room_model";

export const DRAWING = { cells: Array.from({ length: 16 }, () => [0]) } as Drawing;

export function racer(name: string, more: Partial<Progress> = {}): Progress {
  return {
    name,
    status: "solving",
    decided: 0,
    progress: (more.decided ?? 0) / DRAWING.cells.length,
    active_at: null,
    online: true,
    drops: 0,
    tally: null,
    ...more,
  };
}

export function room(more: Partial<RoomView> = {}) {
  return {
    round: 1,
    phase: "racing",
    starts_at: 0,
    people: [],
    results: [],
    options: {},
    ...more,
  } as RoomView;
}

/** Each racer's id is their name. */
export function model(racers: Progress[], more: Partial<Model> = {}): Model {
  return {
    you: null,
    me: undefined,
    hosting: false,
    room: room(),
    drawing: DRAWING,
    racers: Object.fromEntries(racers.map((one) => [one.name, one])),
    boards: {},
    chat: [],
    feed: [],
    ...more,
  };
}

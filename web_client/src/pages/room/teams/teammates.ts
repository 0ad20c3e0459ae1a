// Who shares the viewer's board, and what they do on it. It listens from the start, before the teams' chunk has come.

import { signal } from "@preact/signals";
import { steady } from "../../../lib/steady";
import { connection, live } from "../state";

export type Teammate = (typeof teammates.value)[number];

export const teammates = steady(() => {
  if (live.value?.room.options.teams !== "shared") return [];
  const { racers, you } = live.value;
  return Object.entries(racers)
    .filter(([, racer]) => racer.team === racers[you ?? ""]?.team)
    .map(([id, { name, online, status, reason }], place) => ({
      id,
      name,
      status,
      reason,
      place,
      isHere: online && status === "solving",
    }))
    .filter(({ id }) => id !== you);
});

/** Who last wrote each slot. */
export const authors = signal<(string | null)[]>([]);
/** The cell at which each points. */
export const cursors = signal<Record<string, number | null>>({});

connection.listen((message, before) => {
  const model = live.peek();
  if (model?.room.options.teams !== "shared") return;
  if (model.room.round !== before?.room.round) cursors.value = {};
  if (message.type === "cursor") cursors.value = { ...cursors.value, [message.player]: message.cell };
  if (message.type === "team") authors.value = message.authors;
  if (message.type !== "ack") return;
  const written = [...authors.value];
  for (const [slot] of message.changes) written[slot] = message.by ?? model.you;
  authors.value = written;
});

// Whoever comes back is not pointing where they were.
teammates.subscribe((all) => {
  for (const { id, isHere } of all) if (!isHere) cursors.value = { ...cursors.value, [id]: null };
});

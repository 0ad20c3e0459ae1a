// The empty boards and their tools, as the server has sent them. Each is asked for once.

import { signal } from "@preact/signals";
import type { Easel } from "wire";
import { api } from "../../net/api";

type Board = { genre: string; size: string };

/** Undo goes back through outlines, and needs no request for these. */
const MOST_KEPT = 60;

const arrived = signal(new Map<string, Easel>());
const asked = new Map<string, Promise<Easel>>();

const keyOf = ({ genre, size }: Board) => `${genre} ${size}`;

export function knownEasel(board: Board) {
  return arrived.value.get(keyOf(board));
}

/** Fails with a refusal, such as for a size that the genre cannot have. */
export function readEasel({ genre, size }: Board): Promise<Easel> {
  const key = keyOf({ genre, size });
  const known = arrived.peek().get(key);
  if (known) return Promise.resolve(known);
  const answer =
    asked.get(key) ??
    api<Easel>("/editor/board", { genre, size })
      .then((easel) => {
        arrived.value = new Map([...arrived.peek()].slice(-MOST_KEPT)).set(key, easel);
        return easel;
      })
      .finally(() => asked.delete(key));
  asked.set(key, answer);
  return answer;
}

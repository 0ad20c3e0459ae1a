/** @import {OwnReview} from "wire" */
import { api } from "../../net/api.js";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = { pending: 3000, held: 15_000 };

/** @type {{path: string, state: OwnReview["state"], changed: () => void} | null} */
let watched = null;

/**
 * Whether the viewer's finished solve counts, as far as is known. It is `pending` until the server has said.
 * @param {{code: string, round: number}} solved
 * @param {() => void} changed Only the latest is called, and only while this is the round on show.
 */
export function ownReview({ code, round }, changed) {
  const path = `/rooms/${code}/${round}/review`;
  if (watched?.path !== path) {
    watched = { path, state: "pending", changed };
    ask(watched, FIRST_PAUSE_MS);
  }
  watched.changed = changed;
  return watched.state;
}

/**
 * @param {NonNullable<typeof watched>} solve
 * @param {number} pause
 */
async function ask(solve, pause) {
  /** @type {Pick<OwnReview, "state">} */
  const { state } = await api(solve.path).catch(() => solve);
  if (solve !== watched) return;
  if (state !== solve.state) {
    solve.state = state;
    solve.changed();
  }
  if (state === "pending" || state === "held")
    setTimeout(ask, pause, solve, Math.min(2 * pause, LONGEST_PAUSE_MS[state]));
}

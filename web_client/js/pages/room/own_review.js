/** @import {OwnReview} from "wire" */
import { api } from "../../net/api.js";
import { reviewText } from "../../ui/review.js";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = { pending: 3000, held: 15_000 };

/** @type {{path: string, state: OwnReview["state"], changed: () => void, isSlow?: boolean} | null} */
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
 * Why the solve that `ownReview` was last asked about does not count. A check of usual length is not mentioned.
 * @param {string} what What it would count towards.
 */
export function ownReviewText(what) {
  if (!watched || watched.state === "counted" || (watched.state === "pending" && !watched.isSlow)) return "";
  return reviewText(watched.state, what);
}

/**
 * @param {NonNullable<typeof watched>} solve
 * @param {number} pause
 */
async function ask(solve, pause) {
  /** @type {Pick<OwnReview, "state">} */
  const { state } = await api(solve.path).catch(() => solve);
  if (solve !== watched) return;
  const isSlow = pause >= LONGEST_PAUSE_MS.pending;
  if (state !== solve.state || isSlow !== Boolean(solve.isSlow)) {
    Object.assign(solve, { state, isSlow });
    solve.changed();
  }
  if (state === "pending" || state === "held")
    setTimeout(ask, pause, solve, Math.min(2 * pause, LONGEST_PAUSE_MS[state]));
}

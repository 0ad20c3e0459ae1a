import { useSignal } from "@preact/signals";
import type { OwnReview, RoomView } from "wire";
import { useLoad } from "../../../net/load";
import { reviewText } from "../../../parts/ranking/review";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = { pending: 3000, held: 15_000 };

/**
 * Whether the viewer's finished solve counts, and if not, why. It is `pending` until the server has said.
 * @param isReviewed If not, the solve simply counts.
 */
export function useOwnReview({ code, round }: RoomView, isReviewed: boolean) {
  const pause = useSignal(FIRST_PAUSE_MS / 2);
  function everyMs({ state }: OwnReview = { state: "pending" }) {
    if (state !== "pending" && state !== "held") return Infinity;
    pause.value = Math.min(2 * pause.peek(), LONGEST_PAUSE_MS[state]);
    return pause.peek();
  }
  const { value } = useLoad<OwnReview>(isReviewed && `/rooms/${code}/${round}/review`, { everyMs });
  const state = isReviewed ? (value?.state ?? "pending") : "counted";
  // A check of usual length is not mentioned.
  const isQuiet = state === "counted" || (state === "pending" && pause.value < LONGEST_PAUSE_MS.pending);
  return { state, doubt: isQuiet ? "" : reviewText(state) };
}

import { useEffect, useState } from "preact/hooks";
import type { OwnReview, RoomView } from "wire";
import { useLoad } from "../../../net/load";
import { reviewText } from "../../../parts/ranking/review";

const USUAL_CHECK_MS = 3000;

/**
 * Whether the viewer's finished solve counts, and if not, why. It is `pending` until the server has said.
 * @param isReviewed If not, the solve simply counts.
 */
export function useOwnReview({ code, round }: RoomView, isReviewed: boolean) {
  const race = `${code}:${round}`;
  const { value } = useLoad<OwnReview>(isReviewed && `/rooms/${code}/${round}/review`, {
    topic: ({ state } = { state: "pending" }) => (state === "pending" || state === "held") && `round:${race}`,
  });
  const [slowRace, setSlowRace] = useState("");
  useEffect(() => {
    const timer = isReviewed ? setTimeout(setSlowRace, USUAL_CHECK_MS, race) : undefined;
    return () => clearTimeout(timer);
  }, [race, isReviewed]);
  const state = isReviewed ? (value?.state ?? "pending") : "counted";
  // A check of usual length is not mentioned.
  const isQuiet = state === "counted" || (state === "pending" && slowRace !== race);
  return { state, doubt: isQuiet ? "" : reviewText(state) };
}

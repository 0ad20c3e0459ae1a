import type { ComponentChildren } from "preact";
import type { OwnRating, RoomView } from "wire";
import { rich, t } from "../../../lib/messages";
import { useLoad } from "../../../net/load";

/** Give it a new key when a verdict on the viewer's solve comes. */
export function Rating({ room: { code, round } }: { room: RoomView }) {
  const { value } = useLoad<OwnRating>(`/rooms/${code}/${round}/rating`, {
    topic: (last) => last?.is_pending !== false && `round:${code}:${round}`,
  });
  return (
    <p class="rating-change" role="status">
      {!value || value.is_pending ? (
        <span class="muted">{t("Working out your rating…")}</span>
      ) : (
        ratingWords(value)
      )}
    </p>
  );
}

function ratingWords({ rating, change }: OwnRating) {
  const values = { rating: String(rating), b: (words: ComponentChildren) => <strong>{words}</strong> };
  if (!change) return rich("Your rating stays at <b>{rating}</b>", values);
  return rich("Your rating is now <b>{rating}</b> <by>{change}</by>", {
    ...values,
    change: change > 0 ? `+${change}` : `−${-change}`,
    by: (words) => <strong class={change > 0 ? "gain" : "loss"}>{words}</strong>,
  });
}

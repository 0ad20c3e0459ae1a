import { useState } from "preact/hooks";
import { lazy } from "../../lib/lazy";
import type { Stake } from "./offer_card";
import { mayOffer } from "./offers";

const card = lazy(() => import("./offer_card"));

/** For a page that shows something to lose. It offers a passkey, or else the recovery link. */
export function KeepOffer({ stake }: { stake: Stake }) {
  const [isDue] = useState(mayOffer);
  const OfferCard = isDue && card.value?.OfferCard;
  return OfferCard ? <OfferCard stake={stake} /> : null;
}

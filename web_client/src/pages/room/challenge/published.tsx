// What a game at a published chart adds: who sees it, any correction, and the offer to rate it.

import { lazy } from "../../../lib/lazy";
import { sentences, t } from "../../../lib/messages";
import { challenge, challengeAtEnd } from "./state";

const rate = lazy(() => import("./rate"));

export function publishedText(isOver: boolean) {
  const info = challenge.value;
  if (!info?.published) return "";
  const { revision, revisions } = info.published;
  return sentences(
    !isOver && info.maker_sees && t("The chart's maker can watch this attempt."),
    revision < revisions.length &&
      t("The chart has since been corrected. This game stays with revision {revision}.", { revision }),
  );
}

export function OfferToRate() {
  const published = challengeAtEnd.value?.published;
  const Rate = published?.comments_open && !published.yours && rate.value?.Rate;
  return Rate ? <Rate challenge={published.id} /> : null;
}

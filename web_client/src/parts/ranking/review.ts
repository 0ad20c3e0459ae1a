// What a player is told when their solve does not count yet, or at all.

import { t } from "../../lib/messages";

export type ReviewState = "pending" | "held" | "rejected";

export const LAPSE_DAYS = 14;
export const REVIEW_LABELS = {
  pending: t("Being checked"),
  held: t("Awaits review"),
  rejected: t("Does not count"),
};

export function reviewText(state: ReviewState) {
  return {
    pending: t(
      "Your solve is saved, and is still being checked. It counts once it passes. You need do nothing.",
    ),
    held: t(
      "Your solve awaits review, because of its speed or the way its marks came in. It counts if someone who runs this site accepts it within {days} days.",
      { days: LAPSE_DAYS },
    ),
    rejected: t(
      "Your solve does not count. Someone who runs this site rejected it, or nobody accepted it within {days} days.",
      { days: LAPSE_DAYS },
    ),
  }[state];
}

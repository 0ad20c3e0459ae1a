// How close a drop was, from its counts alone.

import type { Tally } from "wire";
import { t } from "../../lib/messages";

const MOST_MISFITS_OF_A_NEAR_MISS = 2;

export function isNearMiss({ filled, gaps, overflow }: Tally) {
  return gaps + overflow <= MOST_MISFITS_OF_A_NEAR_MISS && filled > gaps + overflow;
}

/** Such as "one gap!". Stones that fit can still break a rule, so it never says that the drop has won. */
export function closenessText(tally: Tally) {
  const { filled, gaps, overflow } = tally;
  if (!filled && !overflow) return t("no stones yet");
  if (!gaps && !overflow) return t("it fits!");
  if (isNearMiss(tally)) {
    if (!overflow) return t("{gaps, plural, one {one gap!} other {just # gaps!}}", { gaps });
    if (!gaps) return t("{overflow, plural, one {one over!} other {just # over!}}", { overflow });
    return t("one gap, one over!");
  }
  if (!overflow) return t("{gaps, plural, one {# gap} other {# gaps}}", { gaps });
  if (!gaps) return t("{overflow} over", { overflow });
  return t("{gaps, plural, one {# gap} other {# gaps}}, {overflow} over", { gaps, overflow });
}

/** The same for a full board that breaks a rule. */
export function failedBoardText() {
  return t("full, but not right!");
}

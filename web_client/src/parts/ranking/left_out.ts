import type { LeftOut } from "wire";
import { sentences, t } from "../../lib/messages";

/** What a table says when an operator has changed it. Empty if none has. */
export function leftOutText({ disqualified = 0, removed = 0, you }: LeftOut) {
  if (!disqualified && !removed) return "";
  return sentences(changeText(disqualified, removed), you && t("You are disqualified."));
}

function changeText(disqualified: number, removed: number) {
  if (!removed)
    return t(
      "An operator changed this table by disqualifying {disqualified, plural, one {# player} other {# players}}.",
      { disqualified },
    );
  if (!disqualified)
    return t(
      "An operator changed this table by taking out {removed, plural, one {one player's time} other {times of # players}}.",
      { removed },
    );
  return t(
    "An operator changed this table by disqualifying {disqualified, plural, one {# player} other {# players}} and taking out {removed, plural, one {one player's time} other {times of # players}}.",
    { disqualified, removed },
  );
}

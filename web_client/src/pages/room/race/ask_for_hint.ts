import { t } from "../../../lib/messages";
import { toast } from "../../../lib/notices";
import { confirmed } from "../../../parts/dialog/dialog";
import { isGuarded, live, send } from "../state";

// The first hint may arrive before the news that the attempt is practice.
let hasAgreedToHints = false;

export async function askForHint(round: number) {
  if (isGuarded.peek()) return toast(t("The week's chart has no hints until its week is over."));
  const warning = t(
    "A hint makes this attempt practice: it sets no record, and you get no other timed attempt at this chart.",
  );
  const isFree = hasAgreedToHints || live.peek()?.room.solo?.practice;
  if (isFree || (await confirmed(t("Take a hint?"), warning, t("Take the hint"))))
    hasAgreedToHints = send({ type: "hint", round });
}

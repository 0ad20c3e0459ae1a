import "./reactions.css";
import type { Reaction } from "wire";
import { t } from "../../lib/messages";
import { Icon } from "../controls/icon";

export type Sign = Reaction["sign"];

/** None of them says anything of a board. Each is drawn, since not every device has emoji. */
export const SIGNS: Record<Sign, { words: string; path: string }> = {
  luck: {
    words: t("Good luck!"),
    path: "M12 11C5 8 8 2 12 5c4-3 7 3 0 6c3-7 9-4 6 0c3 4-3 7-6 0c7 3 4 9 0 6c-4 3-7-3 0-6c-3 7-9 4-6 0c-3-4 3-7 6 0M12 17q0 4 3 5",
  },
  bravo: {
    words: t("Bravo!"),
    path: "M3 11h4v9H3zM7 11l4-7q3 0 2.5 3L13 10h6q2 0 2 2l-1.5 6q-.5 2-2.5 2H7",
  },
  phew: {
    words: t("Phew!"),
    path: "M10 4q6 7 6 11a6 6 0 0 1-12 0q0-4 6-11M19 3q2.5 3 2.5 4.5a2.5 2.5 0 0 1-5 0Q16.5 6 19 3",
  },
  love: {
    words: t("Loved it!"),
    path: "M12 20C5 15 3 12 3 9a4.7 4.7 0 0 1 9-2a4.7 4.7 0 0 1 9 2c0 3-2 6-9 11",
  },
};

export function SignFace({ sign }: { sign: Sign }) {
  return (
    <span class="sign" data-sign={sign}>
      <Icon path={SIGNS[sign].path} />
      {SIGNS[sign].words}
    </span>
  );
}

// What a correction changed, in words that give nothing of the chart away.

import type { Billing, ListedRevision } from "wire";
import { sizeText } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { difficultyText } from "../../parts/chart/billing";

export function correctionText({ number, table, chart, correction }: ListedRevision, before: Billing) {
  const {
    board_changed: isReshaped,
    clues_added: added,
    clues_removed: removed,
    clues_changed: changed,
    walls_added: built,
    walls_removed: razed,
    same_answer: isSame,
  } = correction ?? {};
  return sentences(
    table < number && t("It goes back to the chart of revision {table}, with its times.", { table }),
    isReshaped &&
      (chart.size === before.size
        ? t("The board has another outline.")
        : t("The board went from {old} to {size}.", {
            old: sizeText(before.size),
            size: sizeText(chart.size),
          })),
    !!added && t("{added, plural, one {# clue was} other {# clues were}} added.", { added }),
    !!removed && t("{removed, plural, one {# clue was} other {# clues were}} removed.", { removed }),
    !!changed && t("{changed, plural, one {# clue was} other {# clues were}} changed.", { changed }),
    !!built && t("{built, plural, one {# wall was} other {# walls were}} added.", { built }),
    !!razed && t("{razed, plural, one {# wall was} other {# walls were}} removed.", { razed }),
    typeof isSame === "boolean" && (isSame ? t("The answer is the same.") : t("The answer is different.")),
    chart.caveat !== before.caveat &&
      (chart.caveat ? t("It now has several solutions.") : t("It now has only one solution.")),
    chart.difficulty &&
      before.difficulty &&
      chart.difficulty !== before.difficulty &&
      t("Its grade went from {old} to {grade}.", {
        old: difficultyText(before.difficulty),
        grade: difficultyText(chart.difficulty),
      }),
  );
}

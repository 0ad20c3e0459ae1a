import type { Drawing, Landing } from "wire";
import { tallyText } from "../../lib/format";
import { listed, sentences, t } from "../../lib/messages";

export function fits({ gaps, overflow }: Landing) {
  return !gaps.length && !overflow.length;
}

/** A board that is solved leaves the editor, so a fit that is seen here is never the finish. */
export function landingText(landing: Landing, left: number) {
  const { filled, gaps, overflow } = landing;
  const tally = tallyText({ filled: filled.length, gaps: gaps.length, overflow: overflow.length });
  if (!fits(landing)) return t("The drop: {tally}.", { tally });
  if (!left) return t("It fits, but the board breaks another rule.");
  return t("It fits, with {left, plural, one {# cell} other {# cells}} still to decide.", {
    left,
  });
}

/** Where a drop went wrong. */
export function describeLanding({ rows }: Drawing, landing: Landing) {
  const [gaps, overflow] = [landing.gaps, landing.overflow].map((cells) => {
    const hit = rows[0].flatMap((_, x) => (rows.some((row) => cells.includes(row[x])) ? String(x + 1) : []));
    return { count: hit.length, columns: listed(hit, "unit") };
  });
  return sentences(
    gaps.count > 0 && t("Gaps in {count, plural, one {column} other {columns}} {columns}.", gaps),
    overflow.count > 0 && t("Overflow in {count, plural, one {column} other {columns}} {columns}.", overflow),
  );
}

import type { Drawing, Landing } from "wire";
import { counted, tallyText } from "../../lib/format";

export function fits({ gaps, overflow }: Landing) {
  return !gaps.length && !overflow.length;
}

/** A board that is solved leaves the editor, so a fit that is seen here is never the finish. */
export function landingText(landing: Landing, undecided: number) {
  const { filled, gaps, overflow } = landing;
  if (!fits(landing))
    return `The drop: ${tallyText({ filled: filled.length, gaps: gaps.length, overflow: overflow.length })}.`;
  return undecided
    ? `It fits, but fitting is not finishing: ${counted(undecided, "cell")} to decide.`
    : "It fits, but the board breaks another rule.";
}

/** Where a drop went wrong. */
export function describeLanding({ rows }: Drawing, { gaps, overflow }: Landing) {
  const columns: (what: string, cells: number[]) => string = (what, cells) => {
    const hit = rows[0].flatMap((_, x) => (rows.some((row) => cells.includes(row[x])) ? x + 1 : []));
    return hit.length ? ` ${what} in ${hit.length > 1 ? "columns" : "column"} ${hit.join(", ")}.` : "";
  };
  return columns("Gaps", gaps) + columns("Overflow", overflow);
}

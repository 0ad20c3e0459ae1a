// A review's stalls and wrong mark, in words.

import type { Mistake, Review, Stall, Step } from "wire";
import { clockTime } from "../../lib/format";
import { sentences, t } from "../../lib/messages";
import { lasting } from "../../parts/replay/lasting";

const BREAK_MS = 600_000;

export interface Finding {
  /** Names it in a link. */
  id: string;
  kind: "stall" | "mistake";
  from: number;
  to: number;
  title: string;
  detail: string;
  step: Step | null;
  implied: NonNullable<Stall["implied"]>;
  /** Slots. */
  wrong: number[];
  /** What is said beside the board, if there is no step. */
  reason: string;
}

/** In the order of time. */
export function findingsOf(review: Review): Finding[] {
  const found = review.stalls.map((stall, index) => ofStall(stall, `stall-${index + 1}`));
  if (review.mistake) found.unshift(ofMistake(review.mistake, review));
  return found.sort((a, b) => a.from - b.from);
}

export function summaryOf({ marked, stalls, mistakes, start_ms: start = 0, end_ms: end }: Review) {
  if (!marked) return t("Made no mark.");
  const stalled = stalls.reduce((sum, stall) => sum + stall.to_ms - stall.from_ms, 0);
  return sentences(
    start > 0 && t("Started at {time}.", { time: clockTime(start) }),
    t(
      "{count, plural, =0 {No stall.} one {One stall took {percent}% of the time.} other {The # longest stalls took {percent}% of the time.}}",
      { count: stalls.length, percent: Math.round((100 * stalled) / (end - start)) },
    ),
    mistakes === 0 && t("No wrong mark."),
    mistakes === null && t("Wrong marks cannot be told on this chart."),
  );
}

function ofStall(
  { from_ms: from, to_ms: to, strokes, wrong, step = null, implied = [] }: Stall,
  id: string,
): Finding {
  const [time, count] = [lasting(to - from), wrong.length];
  const isAway = !strokes && to - from >= BREAK_MS;
  return {
    id,
    kind: "stall",
    from,
    to,
    title: isAway ? t("Away or stalled for {time}", { time }) : t("Stalled for {time}", { time }),
    detail: count
      ? t("{count, plural, one {A wrong mark was} other {# wrong marks were}} on the board.", { count })
      : stepText(step),
    step,
    implied,
    wrong,
    reason: count
      ? t(
          "{count, plural, one {A wrong mark was} other {# wrong marks were}} on the board, crossed out here.",
          { count },
        )
      : t("No step was found to explain from this position."),
  };
}

function stepText(step: Step | null) {
  if (!step) return t("No step was found.");
  const { name, grade } = step;
  return grade ? t("Next step: {name} ({grade}).", { name, grade }) : t("Next step: {name}.", { name });
}

function ofMistake(
  { at_ms: from, changes, mended_ms: mended, cost_ms: cost }: Mistake,
  { end_ms: end, mistakes }: Review,
): Finding {
  const [later, count, time] = [(mistakes ?? 1) - 1, changes.length, lasting((mended ?? end) - from)];
  return {
    id: "mistake",
    kind: "mistake",
    from,
    to: mended ?? end,
    title: mistakeTitle(later > 0, cost),
    detail: sentences(
      mended === null ? t("Never put right.") : t("Stood for {time}.", { time }),
      later > 0 && t("{later, plural, one {# more mistake} other {# more mistakes}} followed.", { later }),
    ),
    step: null,
    implied: [],
    wrong: changes.map(([slot]) => Number(slot)),
    reason: sentences(
      t("{count, plural, one {The crossed mark is} other {The # crossed marks are}} wrong.", { count }),
      mended === null
        ? t("{count, plural, one {It} other {The mistake}} was never put right.", { count })
        : t("{count, plural, one {It} other {The mistake}} stood for {time}.", { count, time }),
    ),
  };
}

function mistakeTitle(isFirstOfMany: boolean, cost: number | null) {
  if (cost === null) return isFirstOfMany ? t("First wrong mark") : t("Wrong mark");
  const time = lasting(cost);
  return isFirstOfMany ? t("First wrong mark cost {time}", { time }) : t("Wrong mark cost {time}", { time });
}

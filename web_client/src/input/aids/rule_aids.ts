import type { SvgBoard } from "../../board/board";
import { Counts } from "../../board/counts";
import { t } from "../../lib/messages";
import type { Remarks } from "../state";
import { type Judged, LocalRules } from "./local_rules";

type Chosen = { counts: boolean; dimClues: boolean; showBroken: boolean };

/** The aids that follow from the local rules: counts, dimmed clues, and broken rules at once. */
export class RuleAids {
  #view;
  #rules;
  #counts;
  #last: { marks: number[]; found: ReturnType<LocalRules["judge"]> } = {
    marks: [],
    found: { faults: [], met: [], counts: [] },
  };

  constructor(view: SvgBoard) {
    this.#view = view;
    this.#rules = new LocalRules(view.drawing);
    this.#counts = new Counts(view);
  }

  /** Draws the counts and the dimming, and gives the faults to show and the words for the cells' labels. */
  draw(marks: number[], chosen: Chosen | null) {
    const { glyphs } = this.#view;
    if (chosen && this.#last.marks !== marks) this.#last = { marks, found: this.#rules.judge(marks) };
    const { found } = this.#last;
    const met = new Set(chosen?.dimClues ? found.met : []);
    for (const [glyph, { element }] of glyphs.entries()) element.classList.toggle("met", met.has(glyph));
    const counts = chosen?.counts ? found.counts : [];
    this.#counts.show(counts.map(countOf));

    const remarks: Remarks = {
      [t("clue met")]: [...met].flatMap((glyph) => glyphs[glyph].cell ?? []),
    };
    for (const { rule, glyph, sets, have, values } of counts) {
      const count = { have: have ?? 0, wanted: values[0] };
      const words =
        rule.scope === "each column"
          ? t("column {have} of {wanted}", count)
          : t("count {have} of {wanted}", count);
      remarks[words] ??= [];
      remarks[words].push(glyphs[glyph ?? -1]?.cell ?? sets[0][0]);
    }
    return { faults: chosen?.showBroken ? found.faults : [], remarks };
  }
}

function countOf({ rule, glyph, sets, have, values, met, broken }: Judged) {
  const state = broken ? "broken" : met ? "met" : "";
  return { text: `${have}/${values[0]}`, glyph, cells: sets[0], above: rule.scope === "each column", state };
}

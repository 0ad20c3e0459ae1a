import type { SvgBoard } from "../../board/board";
import { Counts } from "../../board/counts";
import type { Judged } from "./local_rules";
import { LocalRules } from "./local_rules";

export type Chosen = { counts: boolean; dimClues: boolean; showBroken: boolean };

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
  render(marks: number[], chosen: Chosen | null) {
    const { glyphs } = this.#view;
    if (chosen && this.#last.marks !== marks) this.#last = { marks, found: this.#rules.judge(marks) };
    const { found } = this.#last;
    const met = new Set(chosen?.dimClues ? found.met : []);
    for (const [glyph, { element }] of glyphs.entries()) element.classList.toggle("met", met.has(glyph));
    const counts = chosen?.counts ? found.counts : [];
    this.#counts.show(counts.map(countOf));

    const labels: Record<string, number[]> = {
      "clue met": [...met].flatMap((glyph) => glyphs[glyph].cell ?? []),
    };
    for (const { rule, glyph, sets, have, values } of counts) {
      const words = `${rule.scope === "each column" ? "column" : "count"} ${have} of ${values[0]}`;
      labels[words] ??= [];
      labels[words].push(glyphs[glyph ?? -1]?.cell ?? sets[0][0]);
    }
    return { faults: chosen?.showBroken ? found.faults : [], labels };
  }
}

function countOf({ rule, glyph, sets, have, values, met, broken }: Judged) {
  const state = broken ? "broken" : met ? "met" : "";
  return { text: `${have}/${values[0]}`, glyph, cells: sets[0], above: rule.scope === "each column", state };
}

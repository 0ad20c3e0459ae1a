import type { Drawing, Fault, LocalRule } from "wire";
import { type Geometry, geometryOf } from "../../board/geometry";
import { Slots } from "../../board/slots";
import { KINDS, Reading, type Standing } from "./rule_kinds";
import { WHOLE_KINDS } from "./whole_rules";

type Case = {
  rule: LocalRule;
  glyph: number | null;
  values: number[];
  sets: number[][];
  ifDark?: number;
};
export type LocalFault = Fault & { text?: string | null };
export type Judged = Case & Standing;

/** Holds marks against a drawing's local rules. It has nothing else to go on, so it cannot know the answer. */
export class LocalRules {
  #board;
  #cases;
  #drawing;

  constructor(drawing: Drawing) {
    const geometry = geometryOf(drawing);
    this.#drawing = drawing;
    this.#board = { geometry, slots: new Slots(drawing) };
    this.#cases = (drawing.local_rules ?? []).flatMap((rule) => casesOf(rule, drawing, geometry));
  }

  /** Whether a board with every cell decided obeys all the rules, those of the whole board too. */
  allHold(marks: number[]) {
    const reading = new Reading(this.#board, marks);
    const { whole_rules = [], rows } = this.#drawing;
    const holds = ({ rule, sets, values, ifDark }: Case) => {
      if (ifDark !== undefined && !reading.isDark(ifDark)) return true;
      const { broken, met = true } = KINDS[rule.kind](reading, sets, values);
      return met && !broken;
    };
    return (
      this.#cases.every(holds) &&
      whole_rules.every((rule) => WHOLE_KINDS[rule.kind](reading, { sets: [], values: [], ...rule }, rows))
    );
  }

  /** The broken rules, the glyphs of the clues that are met, and the running counts. */
  judge(marks: number[]) {
    const reading = new Reading(this.#board, marks);
    const judged: Judged[] = [];
    for (const one of this.#cases) {
      if (one.ifDark !== undefined && !reading.isDark(one.ifDark)) continue;
      const standing = KINDS[one.rule.kind](reading, one.sets, one.values);
      if (standing.broken || one.glyph !== null || one.rule.counted) judged.push({ ...one, ...standing });
    }
    const broken = judged.filter((one) => one.broken);
    const atFault = new Set(broken.map((one) => one.glyph));
    return {
      faults: faultsOf(broken),
      met: judged.flatMap(({ met, glyph }) => (met && glyph !== null && !atFault.has(glyph) ? glyph : [])),
      counts: judged.filter((one) => one.rule.counted),
    };
  }
}

/** One for each rule. */
function faultsOf(broken: Judged[]): LocalFault[] {
  return [...new Set(broken.map(({ rule }) => rule.leads_to))].map((fault) => {
    const all = broken.filter(({ rule }) => rule.leads_to === fault);
    const cases = all.filter(({ rule }) => rule.text === all[0].rule.text);
    const cells = cases.flatMap(({ ifDark, blamed, sets }) => ifDark ?? blamed ?? sets.flat());
    const glyphs = cases.flatMap(({ glyph }) => glyph ?? []);
    return { rule: fault, text: all[0].rule.text, cells: [...new Set(cells)], glyphs };
  });
}

function casesOf(rule: LocalRule, drawing: Drawing, geometry: Geometry): Case[] {
  const { scope = "listed", values = [], cases = [] } = rule;
  const cells = [...drawing.cells.keys()];
  const over = (set: number[], ifDark?: number): Case => ({
    rule,
    glyph: null,
    values,
    sets: [set],
    ifDark,
  });
  const listed: Case[] = cases.map(([glyph, own, sets]) => ({
    rule,
    glyph,
    values: own.length ? own : values,
    sets,
  }));
  switch (scope) {
    case "listed":
      return listed;
    case "its room": {
      const roomOf = new Map(geometry.groups(cells).flatMap((room) => room.map((cell) => [cell, room])));
      return listed.map((one) => ({ ...one, sets: [roomOf.get(one.sets[0][0]) ?? []] }));
    }
    case "each room":
      return geometry.groups(cells).map((room) => over(room));
    case "each column":
      return drawing.rows[0].map((_, column) => over(drawing.rows.map((row) => row[column])));
    case "each corner": {
      const around = drawing.vertices.map(() => [] as number[]);
      for (const { from, cell } of geometry.sides.flat()) around[from].push(cell);
      return around.map((set) => over(set));
    }
    case "each side":
    case "each wall":
      return geometry.sides
        .flat()
        .filter(({ walled }) => walled || scope === "each side")
        .flatMap(({ cell, across }) => (across && across.cell > cell ? over([cell, across.cell]) : []));
    case "each cell":
      return cells.map((cell) => over([cell]));
    case "each Dark":
      return cells.map((cell) => over([cell], cell));
    case "beside each Dark":
      return cells.map((cell) => over(geometry.beside(cell), cell));
  }
}

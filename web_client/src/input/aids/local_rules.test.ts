import { expect, test } from "vitest";
import type { LocalRule } from "wire";
import { grid } from "../../board/grid.fixture";
import { LocalRules } from "./local_rules";

function judge(rule: Partial<LocalRule>, signs: string) {
  const rules = new LocalRules(grid(2, 2, { local_rules: [{ leads_to: "wrong", ...rule } as LocalRule] }));
  return rules.judge([...signs].map((sign) => "?#.".indexOf(sign)));
}

test.each([
  ["????", false, []],
  ["##??", false, [0]],
  ["###?", true, []],
  ["...?", true, []],
])("a count of 2 on %s is broken only if no more marks can mend it", (signs, isBroken, met) => {
  const found = judge({ kind: "count", cases: [[0, [2], [[0, 1, 2, 3]]]] }, signs);
  expect([found.faults.length > 0, found.met]).toEqual([isBroken, met]);
});

test("a 0 is not met by a blank board", () => {
  const rule: Partial<LocalRule> = { kind: "count", cases: [[0, [0], [[0, 1]]]] };
  expect(judge(rule, "????").met).toEqual([]);
  expect(judge(rule, "..??").met).toEqual([0]);
});

test("each column is counted, and only the broken one is blamed", () => {
  const found = judge({ kind: "count", scope: "each column", values: [1], counted: true }, "#?#?");
  expect(found.counts.map(({ have }) => have)).toEqual([2, 0]);
  expect(found.faults).toMatchObject([{ rule: "wrong", cells: [0, 2] }]);
});

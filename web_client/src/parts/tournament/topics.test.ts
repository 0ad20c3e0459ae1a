import { expect, test } from "vitest";
import { status } from "./samples";
import { topicsFor } from "./topics";

test.each([
  ["room", "racing", false, ["tournament"]],
  ["room", "between", false, ["tournament", "tournament-tables"]],
  ["room", "racing", true, ["tournament", "tournament-desk"]],
  ["replay", "between", false, ["tournament"]],
  ["page", "racing", false, ["tournament", "tournament-tables"]],
  ["stage", "racing", false, ["tournament", "tournament-desk"]],
] as const)("a %s, in the phase %s, as a host %s, follows %j", (onlooker, phase, isHost, kinds) => {
  const shown = status({ phase, is_host: isHost });
  expect(topicsFor(onlooker, shown)).toEqual(kinds.map((kind) => `${kind}:${shown.code}`));
});

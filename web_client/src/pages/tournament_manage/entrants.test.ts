import { expect, test } from "vitest";
import type { TournamentEntrant } from "wire";
import { rulingsFor, tagsOf } from "./entrants";
import { programmeOf } from "./programme.fixture";

const ANA: TournamentEntrant = { player: "ana", name: "Ana", team: null, presence: "in", is_out: false };
const BEN = { ...ANA, player: "ben" };

function offered(state: Partial<TournamentEntrant>, other = BEN, rooms = ["ROOM"]) {
  const entrant = { ...ANA, ...state };
  const { rounds } = programmeOf([{ rooms }]);
  return rulingsFor(entrant, { entrants: [entrant, other], teams: [], rounds, standings: [], window: null });
}

test("a host is offered only what would work", () => {
  expect(offered({})).toEqual(["move", "remove", "disqualify"]);
  expect(offered({}, BEN, [])).toEqual(["move", "remove"]);
  expect(offered({}, { ...BEN, is_deleted: true })).toEqual(["remove", "disqualify"]);
  expect(offered({ presence: "removed" })).toEqual(["readmit", "disqualify"]);
});

test("a deleted player can only be disqualified, or have that undone", () => {
  expect(offered({ is_deleted: true, presence: "withdrawn" })).toEqual(["disqualify"]);
  expect(offered({ is_deleted: true, presence: "removed" })).toEqual(["disqualify"]);
  expect(offered({ is_deleted: true, presence: "removed", is_disqualified: true })).toEqual(["readmit"]);
});

test("a deleted player is not said to have withdrawn", () => {
  expect(tagsOf({ ...ANA, team: 2, presence: "withdrawn" }, ["Flint", "Slate"])).toEqual([
    "Slate",
    "Withdrawn",
  ]);
  expect(tagsOf({ ...ANA, presence: "withdrawn", is_deleted: true }, [])).toEqual(["Profile deleted"]);
});

import { expect, test } from "vitest";
import type { PlannedRound, ProgrammeChanges } from "wire";
import { Refusal } from "../../net/api";
import { programmeOf } from "./programme.fixture";
import { SharedProgramme } from "./shared_programme";

/** Two hosts, who each hear from the server only when they ask. */
function hosts(...rounds: Partial<PlannedRound>[]) {
  let held = programmeOf(rounds);
  async function send(_action: string, body?: ProgrammeChanges) {
    if (!body) return held;
    if (body.revision !== held.revision) throw new Refusal("wrong-phase", "Stale.");
    const planned = (body.rounds ?? []).map(({ key, cut }) => ({
      ...held.rounds.find((each) => each.key === key),
      key: String(key),
      ...(cut !== undefined && { cut }),
    }));
    held = programmeOf(planned, { revision: held.revision + 1 });
    return held;
  }
  const order = () => held.rounds.map(({ key, cut }) => key + (cut ?? "")).join(" ");
  return { ana: new SharedProgramme(held, send), ben: new SharedProgramme(held, send), order };
}

test("a new round goes ahead of a cut or a knockout that is still to come", async () => {
  const { ana, order } = hosts({ cut: 8, is_fixed: true }, { cut: 4 }, { knockout: true });
  await ana.add("X", {});
  await ana.add("Y", { cut: 2 });
  await ana.add("Z", { knockout: true });
  expect(order()).toBe("A8 X B4 Y2 C Z");
});

test("the same key adds a round only once", async () => {
  const { ana, ben, order } = hosts({});
  expect([await ana.add("X", {}), await ben.add("X", {}), order()]).toEqual([1, 1, "A X"]);
});

test("a change is made again on another host's newer list", async () => {
  const { ana, ben, order } = hosts({}, {}, {});
  await ben.move("A", 1);
  await ana.change("A", { cut: 3 });
  expect(order()).toBe("B A3 C");
});

test("a move that another host has just made goes no further", async () => {
  const { ana, ben, order } = hosts({}, {}, {});
  await Promise.all([ana.move("A", 1), ben.move("A", 1)]);
  expect(order()).toBe("B A C");
});

test("a kept cut goes to the round before, and a round that has gone cannot be changed", async () => {
  const { ana, ben, order } = hosts({}, { cut: 4 }, {});
  await ben.remove("B", true);
  await expect(ana.change("B", { cut: 2 })).rejects.toThrow("Another host has taken this round out.");
  expect(order()).toBe("A4 C");
});

test.each([
  ["wrong-phase", undefined, /^It has begun\.$/],
  ["bad-chart", { round: 3, chart: 1, charts: 1, reason: "The link is cut off." }, /^The link is cut off\.$/],
  ["bad-chart", { round: 3, chart: 2, charts: 2, reason: "No." }, /^Chart 2 of the 2 given: No\.$/],
])("a refusal that no newer list explains is passed on: %s %j", async (code, about, said) => {
  const held = programmeOf([{}]);
  const ana = new SharedProgramme(held, async (_action, body) =>
    body ? Promise.reject(new Refusal(code, "It has begun.", about)) : held,
  );
  await expect(ana.add("X", {})).rejects.toThrow(said);
});

import { expect, test } from "vitest";
import type { TournamentStatus } from "wire";
import { ana, entrant, HOUR, live, NOW, round, standing, status } from "./samples";
import { situationOf } from "./situation";

function said(more: Partial<TournamentStatus>, now = NOW) {
  const { headline, text } = situationOf(status(more), now);
  return `${headline} | ${text}`;
}

const RACING = { phase: "racing", round: round(1, { state: "racing" }), next_round: round(2) } as const;
const TABLE = [standing("Ben", 1, 3), standing("Ana", 2, 1)];

test("a visitor is invited only while they could still race", () => {
  expect(said({})).toBe("Enter with just a name | Next: Round 1, when a host starts it.");
  expect(said({ is_host: true })).toContain("when you start it");
  expect(said(RACING)).toBe(
    "Enter with just a name | Under way: Round 1. You would race from the next round.",
  );
  expect(said({ ...RACING, round: round(1, { cut: 2 }) })).toContain("a newcomer may not get to race");
  expect(said({ ...RACING, next_round: null })).toContain("It is the last, so you can only watch.");
  expect(said({ is_field_closed: true })).toContain("The field has closed");
});

test("a start time is counted down to, unless a verdict holds the round up", () => {
  const soon = { you: ana(), starts_at: NOW + HOUR };
  expect(situationOf(status(soon), NOW).countdown).toEqual({ label: "Starts in", at: NOW + HOUR });
  expect(said(soon)).toMatch(/^You are in \| Next: Round 1, at /);
  expect(said(soon, NOW - 48 * HOUR)).toContain("Next: Round 1, on ");
  expect(said(soon, NOW + HOUR)).toContain("Next: Round 1, in a moment.");
  expect(situationOf(status({ ...soon, draw_waits: true, undecided: 1 }), NOW)).toEqual({
    headline: "Waiting for a verdict",
    text: "1 solve awaits a verdict. Round 1 cannot start before that.",
  });
});

test("a racer is told their place over all heats, and a match is called at its first solve", () => {
  const you = ana({ room: "HEAT", opponent: "Ben", opponent_id: "Ben" });
  expect(said({ ...RACING, you, live: live({ Ben: 5, Ana: null }) })).toBe("You race in Round 1 | ");
  expect(said({ ...RACING, you, live: live({ Ben: 5, Ana: 6, Cy: null }) })).toBe(
    "Waiting for the others | You are 2nd in this round. 2 of 3 solved it so far.",
  );
  const match = { ...RACING, you, round: round(1, { knockout: true }) };
  expect(said({ ...match, live: live({ Ana: 5, Ben: null }) })).toMatch(/^You were faster/);
  expect(said({ ...match, live: live({ Ben: 5, Ana: null }) })).toMatch(/^Your opponent was faster/);
  expect(said({ ...match, live: live({ Cy: 5, Ana: null, Ben: null }) })).toMatch(/^You race in/);
});

test("whoever sits out is promised the next round only if it is sure", () => {
  const late = { ...RACING, you: ana({ sits_out: "late" }) };
  expect(said(late)).toContain("It started without you. You race in Round 2");
  expect(said({ ...late, round: round(1, { cut: 2 }) })).not.toContain("You race in");
  expect(said({ ...late, you: ana({ supplies_next: true }) })).not.toContain("You race in");
});

test("a place is final, and a winner congratulated, only once no verdict is due", () => {
  const over = { phase: "finished", you: ana(), standings: TABLE } as const;
  expect(said(over)).toBe("This tournament is over | You came 2nd of 3, with 1 point.");
  expect(said({ ...over, undecided: 2 })).toBe(
    "Waiting for a verdict | 2 solves await a verdict. You are 2nd of 3 so far, with 1 point.",
  );
  const team = { team: 1, name: "Reds", place: 1, points: 100, by_round: [] };
  expect(said({ ...over, you: ana({ team }) })).toContain(
    "Congratulations! Your team came 1st. You came 2nd",
  );
  expect(said({ ...over, standings: [standing("Ana", 1, 0)] })).toBe("This tournament is over | ");
  expect(said({ ...over, standings: [standing("Ana", 1, 0)], is_field_closed: true })).toContain(
    "You came 1st of 3.",
  );
});

test("a ban, a removal and a held solve come before all else", () => {
  const removed = (more = {}) => ana({ entrant: entrant("Ana", { presence: "removed", ...more }) });
  expect(said({ you: removed(), why_barred: "Banned." })).toBe("You cannot take part | Banned.");
  expect(said({ you: removed() })).toContain("still counts");
  expect(said({ you: removed({ is_disqualified: true }) })).toContain("your results do not count");
  const reviews = [{ round: 1, name: "Warm-up", state: "held" as const }];
  expect(said({ you: ana({ reviews }) })).toMatch(/\| Your solve of Warm-up is held.* Next: Round 1/);
});

test("a contest follows its window, and a clock that has started runs past the close", () => {
  const window = { opens_at: NOW + HOUR, closes_at: NOW + 2 * HOUR, duration_s: 7200 };
  const attempt = { started_at: NOW + HOUR, ends_at: NOW + 3 * HOUR, charts: [] };
  const headlines = (you: TournamentStatus["you"], hours: number[]) =>
    hours.map((hour) => situationOf(status({ window, you }), NOW + hour * HOUR).headline);
  expect(headlines(ana(), [0, 1, 2])).toEqual([
    "You are in",
    "Start when you are ready",
    "This contest has closed",
  ]);
  expect(headlines(ana({ attempt }), [2, 3])).toEqual(["Your clock is running", "Your clock has stopped"]);
});

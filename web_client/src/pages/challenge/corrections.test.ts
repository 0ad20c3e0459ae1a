import { expect, test, vi } from "vitest";
import type { Billing, Correction } from "wire";
import { correctionText } from "./corrections";

vi.mock("../../lib/site", () => ({}));

const BEFORE: Billing = { source: "text", genre: "stostone", size: "6x6", difficulty: "hard" };

function text(correction: Correction, chart: Partial<Billing> = {}, table = 3) {
  return correctionText(
    { number: 3, at: 0, note: "", table, correction, chart: { ...BEFORE, ...chart } },
    BEFORE,
  );
}

test("a correction is told in counts, with what became of the answer and the grade", () => {
  expect(text({ clues_changed: 2, walls_added: 1, same_answer: false }, { difficulty: "easy" })).toBe(
    "2 clues were changed. 1 wall was added. The answer is different. Its grade went from hard to easy.",
  );
  expect(
    text({ clues_removed: 1, same_answer: null }, { caveat: "several-solutions", difficulty: null }, 1),
  ).toBe(
    "It goes back to the chart of revision 1, with its times. 1 clue was removed. It now has several solutions.",
  );
});

test("another board is named only if its size is", () => {
  expect(text({ board_changed: true })).toBe("The board has another outline.");
  expect(text({ board_changed: true }, { size: "8x8" })).toBe("The board went from 6×6 to 8×8.");
});

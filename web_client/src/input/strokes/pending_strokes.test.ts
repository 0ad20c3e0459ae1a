import { effect } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import type { Ack, OwnSeat, Refused, Stroke } from "wire";
import { emptyStorage } from "../storage.fixture";
import { setTo } from "./history";
import { PendingStrokes } from "./pending_strokes";

const FAULT = { rule: "gap", cells: [0] };

function seat(more = {}) {
  return { board: { marks: [0, 0, 0], undo: [], redo: [] }, faults: [], pens: {}, ...more } as OwnSeat;
}

function tab(more = {}) {
  const sent: Stroke[] = [];
  const strokes = new PendingStrokes("ROOM", 1, (stroke) => sent.push(stroke));
  strokes.sync(seat(more));
  return { strokes, sent };
}

const ack = (stroke: object, more = {}) => ({ ...stroke, faults: [], ...more }) as Ack;

beforeEach(() => vi.stubGlobal("localStorage", emptyStorage()));

test("a stroke shows at once, and the verdict only while nothing is on its way", () => {
  const { strokes, sent } = tab();
  let shown = {};
  effect(() => {
    shown = { marks: strokes.board.marks, faults: strokes.faults };
  });
  strokes.write("mark", [[0, 1]]);
  strokes.write("mark", [[1, 1]]);
  strokes.confirm(ack(sent[0], { faults: [FAULT] }));
  expect(shown).toEqual({ marks: [1, 1, 0], faults: [] });
  strokes.confirm(ack(sent[1], { faults: [FAULT] }));
  expect(shown).toEqual({ marks: [1, 1, 0], faults: [FAULT] });
  expect(Object.keys(localStorage)).toEqual([]);
});

test("a new connection sends only what the server has not had", () => {
  const { strokes, sent } = tab();
  strokes.write("mark", [[0, 1]]);
  strokes.disconnect();
  strokes.write("mark", [[1, 2]]);
  expect(sent).toHaveLength(1);
  strokes.sync(seat({ board: { marks: [1, 0, 0], undo: [], redo: [] }, pens: { [sent[0].pen]: 1 } }));
  expect(sent.map(({ seq }) => seq)).toEqual([1, 2]);
  expect(strokes.board.marks).toEqual([1, 2, 0]);
});

test("a closed tab's strokes are sent under its own pen", () => {
  const closed = tab();
  closed.strokes.write("mark", [[2, 1]]);
  const { strokes, sent } = tab();
  expect(sent).toEqual(closed.sent);
  expect(strokes.board.marks).toEqual([0, 0, 1]);
});

test.each([
  ["out-of-order", false, [1, 0, 0]],
  ["wrong-phase", true, [0, 0, 0]],
])("after the refusal %s, a new pen goes on", (code, isGivenUp, marks) => {
  const { strokes, sent } = tab();
  strokes.write("mark", [[0, 1]]);
  expect(strokes.refuse({ code, pen: sent[0].pen } as Refused)).toBe(isGivenUp);
  expect(strokes.board.marks).toEqual(marks);
  strokes.write("mark", [[1, 1]]);
  expect(sent[1].pen).not.toBe(sent[0].pen);
  expect(sent[1].seq).toBe(1);
});

test("a teammate's stroke overtakes the same slots of one that is on its way", () => {
  const { strokes, sent } = tab({ version: 4 });
  strokes.write("mark", setTo([0, 1], 1));
  expect(sent[0].seen).toBe(4);
  strokes.confirm(ack({ by: "ben", pen: "b", seq: 1, action: "mark", changes: [[1, 2]], version: 5 }));
  expect(strokes.board.marks).toEqual([1, 2, 0]);
});

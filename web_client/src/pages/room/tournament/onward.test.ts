import { expect, test } from "vitest";
import { ana, HOUR, NOW, round, status } from "../../../parts/tournament/samples";
import { isRecordOpenIn, wayOnward } from "./onward";

const racing = status({ phase: "racing", round: round(2, { state: "racing", rooms: ["ONE", "TWO"] }) });

test("a chart stays secret while any heat of its round, or its contest, runs", () => {
  expect(["TWO", "OLD"].map((room) => isRecordOpenIn(racing, room))).toEqual([false, true]);
  expect(isRecordOpenIn({ ...racing, phase: "between" }, "TWO")).toBe(true);
  const window = { opens_at: NOW, closes_at: NOW + HOUR, duration_s: 60 };
  expect(isRecordOpenIn({ ...racing, window }, "OLD")).toBe(false);
  expect(isRecordOpenIn({ ...racing, window, phase: "finished" }, "OLD")).toBe(true);
});

test("a room leads on to one's own race first, and never to itself", () => {
  const seated = { ...racing, you: ana({ room: "TWO" }) };
  expect(wayOnward(seated, "ONE", NOW)?.href).toBe("/r/TWO");
  expect(wayOnward(seated, "TWO", NOW)).toBeNull();
  expect(wayOnward(racing, "OLD", NOW)?.label).toBe("Enter the tournament");
  expect(wayOnward({ ...racing, is_field_closed: true }, "OLD", NOW)?.href).toBe("/r/ONE/watch");
});

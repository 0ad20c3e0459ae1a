import { expect, test } from "vitest";
import { keysOf } from "./keys";

test.each([
  ["W", "KeyZ", true, ["w"]],
  ["ц", "KeyW", false, ["w"]],
  ["4", "Digit4", true, ["4"]],
  ["۴", "Digit4", false, ["4"]],
  ["٩", "", false, ["9"]],
  ["०", "Numpad0", false, ["0"]],
  ["-", "Digit6", false, ["6", "-"]],
  ["+", "Digit1", true, ["+"]],
  ["End", "Numpad1", false, ["end"]],
])("%s at %s", (key, code, shiftKey, keys) => {
  expect(keysOf({ key, code, shiftKey })).toEqual(keys);
});

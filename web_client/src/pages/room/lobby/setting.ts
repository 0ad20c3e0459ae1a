import { useLayoutEffect, useState } from "preact/hooks";
import type { ClientMessage } from "wire";
import { connection, useRefusal } from "../state";

/**
 * For a control that changes something in the room. It shows a choice at once, and goes back to what the room
 * has if the choice is refused, or may have been lost.
 * @param ask Sends the choice, and gives whether it went.
 */
export function useSetting<Value>(
  actual: Value,
  request: ClientMessage["type"],
  ask: (value: Value) => boolean | Promise<boolean>,
) {
  const [onTheirWay, setOnTheirWay] = useState<Value[]>([]);
  const revert = () => setOnTheirWay([]);
  useRefusal(request, revert);
  useLayoutEffect(revert, [connection.up.value]);
  // The echo of one choice does not undo the next.
  useLayoutEffect(() => {
    setOnTheirWay((all) => all.slice(all.map(String).indexOf(String(actual)) + 1 || all.length));
  }, [String(actual)]);

  async function onChange(value: Value) {
    setOnTheirWay((all) => [...all, value]);
    if (!(await ask(value))) revert();
  }
  return { value: onTheirWay.at(-1) ?? actual, onChange };
}

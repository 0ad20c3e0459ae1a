// Derived signals that keep their value while a new one would only be its equal, so that no view renders for it.

import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";

/** For small plain data. */
export function steady<Value>(compute: () => Value) {
  let kept: { value: Value; text: string } | undefined;
  return computed(() => {
    const value = compute();
    const text = JSON.stringify(value);
    if (!kept || kept.text !== text) kept = { value, text };
    return kept.value;
  });
}

/** `inputs` are all that `compute` reads other than signals. */
export function useSteady<Value>(compute: () => Value, inputs: unknown[]) {
  return useMemo(() => steady(compute), inputs).value;
}

// Fetches the board of the draft's genre and size, and goes on trying while the server cannot be reached.

import { computed, effect, signal } from "@preact/signals";
import type { Easel } from "wire";
import { load, type Resource } from "../../net/load";
import { knownEasel, readEasel } from "./easels";
import { draft } from "./state";

const asking = signal<Resource<Easel> | null>(null);
const missing = computed(() => !knownEasel(draft.value) && `${draft.value.genre} ${draft.value.size}`);

/** Why the board has not come. */
export const easelTrouble = computed(() => asking.value?.refusal?.message);

export function fetchEasels() {
  effect(() => {
    const board = draft.peek();
    const resource = missing.value ? load(() => readEasel(board)) : null;
    asking.value = resource;
    return () => resource?.stop();
  });
}

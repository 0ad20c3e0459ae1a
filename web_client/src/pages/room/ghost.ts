// The ghost of a solo game. Another can take its place while the game runs.

import { computed, effect, signal } from "@preact/signals";
import type { GhostInfo } from "wire";
import { load, type Resource } from "../../net/load";
import { latest } from "./state";

const id = computed(() => latest.value?.room.solo?.ghost);
const loaded = signal<Resource<GhostInfo> | null>(null);

effect(() => {
  const resource = id.value ? load<GhostInfo>(`/ghosts/${id.value}`) : null;
  loaded.value = resource;
  return resource?.stop;
});

export const ghost = computed(() => loaded.value?.value);
/** It has expired, or its player was deleted. */
export const isGhostGone = computed(() => loaded.value?.refusal?.code === "not-found");

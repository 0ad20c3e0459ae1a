import { computed, signal } from "@preact/signals";
import { shown } from "../state";

/** Whose board the viewer has chosen to see, for this round. */
export const chosen = signal<string | null>(null);
export function follow(player: string | null) {
  chosen.value = player;
}
computed(() => shown.value?.room.round).subscribe(() => follow(null));

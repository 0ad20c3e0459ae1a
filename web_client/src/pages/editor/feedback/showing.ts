// What the setter has chosen to see on the board.

import { computed, effect, signal } from "@preact/signals";
import type { SvgBoard } from "../../../board/board";
import { stored } from "../../../lib/storage";
import { puzzleText } from "../state";
import { blamed, feedback } from "./check";
import { offered } from "./finish";

export const choices = stored("localStorage", "editorFeedback", { onBoard: true, grade: "medium" });

/** The editor's board, for the parts beside it that draw on it. */
export const board = signal<SvgBoard | null>(null);

/** A place in the solving path, while the setter steps through it. */
export const wantedStep = signal<number | null>(null);
export const stepAt = computed(() =>
  !offered.value && feedback.value?.path?.[wantedStep.value ?? -1] ? wantedStep.value : null,
);

/** A step and a suggestion each have the board to themselves. */
export const showsFeedback = computed(
  () => choices.load().onBoard && !offered.value && stepAt.value === null,
);
export const shownFeedback = computed(() => (showsFeedback.value ? feedback.value : undefined));
export const shownBlame = computed(() => (showsFeedback.value ? blamed.value : []));

effect(() => {
  void [puzzleText.value, offered.value];
  wantedStep.value = null;
});

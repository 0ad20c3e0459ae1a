// Has the chart checked after each edit. What is known is always of the chart as it now stands.

import { computed, effect, signal } from "@preact/signals";
import type { Clue, Feedback } from "wire";
import { api, type Refusal } from "../../../net/api";
import { sentPuzzle } from "../sending";
import { puzzleText } from "../state";

export interface Checked {
  feedback?: Feedback;
  /** Beside a brief check's feedback, it is the full check's. */
  refusal?: Refusal;
}

const RETRY_MS = [1_000, 3_000, 10_000];
const PASSING = ["unavailable", "too-fast"];
/** Edits that come this close together share a check. */
const GATHER_MS = 40;

const latest = signal<Checked & { text: string }>({ text: "" });
/** The chart for which the setter has agreed to take a hint. */
const agreedText = signal("");

export const checked = computed((): Checked => (latest.value.text === puzzleText.value ? latest.value : {}));
export const feedback = computed(() => checked.value.feedback);
/** The clues that break a rule of the chart, or else those that conflict. */
export const blamed = computed(() => {
  const { feedback, refusal } = checked.value;
  if (refusal?.code === "bad-chart") return (refusal.about as { clues: Clue[] } | undefined)?.clues ?? [];
  return (!feedback?.lacks_clues && feedback?.conflict) || [];
});
export const isAgreed = computed(() => agreedText.value === puzzleText.value);

export function takeAsHint() {
  agreedText.value = puzzleText.peek();
}

/** @returns What stops it. */
export function keepChecking() {
  return effect(() => {
    const [text, as_hint, newer] = [puzzleText.value, isAgreed.value, new AbortController()];
    const asked = { text: sentPuzzle.value, as_hint };
    let timer = setTimeout(() => check(0), GATHER_MS);

    async function check(failures: number) {
      let feedback: Feedback | undefined;
      const ask = async (brief: boolean) => {
        feedback = await api<Feedback>("/editor/check", { ...asked, brief }, newer.signal);
        if (!newer.signal.aborted) latest.value = { text, feedback };
        return feedback;
      };
      try {
        // The verdict does not wait for the path. A full check is also given more time.
        const { left_out, cut_short } = await ask(true);
        if (left_out?.length || cut_short?.length) await ask(false);
      } catch (error) {
        if (newer.signal.aborted) return;
        const refusal = error as Refusal;
        latest.value = { text, feedback, refusal };
        if (PASSING.includes(refusal.code))
          timer = setTimeout(() => check(failures + 1), RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
      }
    }

    return () => {
      clearTimeout(timer);
      newer.abort();
    };
  });
}

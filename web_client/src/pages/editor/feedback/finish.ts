// "Finish it for me". A search and its suggestion last only until the chart changes.

import { computed, effect, signal } from "@preact/signals";
import type { Suggestion } from "wire";
import { api, type Refusal } from "../../../net/api";
import type { ChartFile } from "../chart";
import { sentPuzzle } from "../sending";
import { edit, puzzleText } from "../state";
import { isAgreed } from "./check";

interface Search {
  grade: string;
  stop: AbortController;
  suggestion?: Suggestion;
  refusal?: Refusal;
}

export const search = signal<Search | null>(null);
/** Only one that adds something. */
export const offered = computed(() => {
  const suggestion = search.value?.suggestion;
  return suggestion?.clues?.length || suggestion?.walls?.length ? suggestion : null;
});

effect(() => {
  void [puzzleText.value, isAgreed.value];
  dismiss();
});

export async function askToFinish(grade: string) {
  dismiss();
  const stop = new AbortController();
  const seed = Math.floor(Math.random() * 2 ** 31);
  const body = { text: sentPuzzle.peek(), grade, seed, as_hint: isAgreed.peek() };
  search.value = { grade, stop };
  const outcome = await api<Suggestion>("/editor/finish", body, stop.signal).then(
    (suggestion) => ({ suggestion }),
    (refusal: Refusal) => ({ refusal }),
  );
  if (!stop.signal.aborted) search.value = { grade, stop, ...outcome };
}

export function dismiss() {
  search.peek()?.stop.abort();
  search.value = null;
}

export function accept() {
  const suggestion = offered.peek();
  if (suggestion) edit((chart) => withSuggestion(chart, suggestion));
}

export function withSuggestion(chart: ChartFile, { clues = [], walls = [] }: Suggestion): ChartFile {
  const added = clues.map(({ kind, at, values = [] }) => ({ kind, at, values }));
  return { ...chart, clues: [...chart.clues, ...added], walls: [...chart.walls, ...walls] };
}

// The drafts that this browser keeps. Each has a key of its own, so tabs on different drafts never meet.

import { signal } from "@preact/signals";
import type { BoardSymmetry } from "wire";
import { stored, storedNames } from "../../../lib/storage";
import { type ChartFile, isChartFile } from "../chart";

const START = "chart-draft.";

/** The challenge that a draft was published as, and its puzzle and revision at that time. */
export interface Publication {
  id: string;
  puzzle: string;
  revision: number | null;
}

export interface SavedDraft {
  chart: ChartFile;
  changedAt: number;
  symmetry: BoardSymmetry["id"] | null;
  publication: Publication | null;
}

const keyOf = (id: string) => stored<Partial<SavedDraft>>("localStorage", START + id, {});

/** Counts the times that another tab may have added a draft. */
const comings = signal(0);
addEventListener("storage", () => comings.value++);

/** Those that storage, being blocked or full, has not taken. They last as long as the page. */
export const unsaved = signal(new Map<string, SavedDraft>());

function noteUnsaved(id: string, draft: SavedDraft | null) {
  const others = [...unsaved.peek()].filter(([other]) => other !== id);
  unsaved.value = new Map(draft ? [...others, [id, draft]] : others);
}

export function newDraftId() {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, number) => id + number.toString(36), "");
}

export function savedDraft(id: string) {
  return unsaved.value.get(id) ?? inStorage(id);
}

function inStorage(id: string): SavedDraft | null {
  const { chart, changedAt = 0, symmetry = null, publication = null } = keyOf(id).load();
  return isChartFile(chart) ? { chart, changedAt, symmetry, publication } : null;
}

/** The latest first. */
export function savedDrafts() {
  void comings.value;
  const ids = storedNames(START).map((name) => name.slice(START.length));
  return [...new Set([...ids, ...unsaved.value.keys()])]
    .flatMap((id) => {
      const saved = savedDraft(id);
      return saved ? { id, ...saved } : [];
    })
    .sort((a, b) => b.changedAt - a.changedAt);
}

export function saveDraft(id: string, draft: SavedDraft) {
  keyOf(id).save(draft);
  noteUnsaved(id, JSON.stringify(inStorage(id)?.chart) === JSON.stringify(draft.chart) ? null : draft);
}

export function removeDraft(id: string) {
  keyOf(id).remove();
  noteUnsaved(id, null);
}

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

/** Counts the times that a draft may have come or gone. */
const comings = signal(0);
const noteComing = () => void comings.value++;
addEventListener("storage", noteComing);

export function newDraftId() {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, number) => id + number.toString(36), "");
}

export function savedDraft(id: string): SavedDraft | null {
  const { chart, changedAt = 0, symmetry = null, publication = null } = keyOf(id).load();
  return isChartFile(chart) ? { chart, changedAt, symmetry, publication } : null;
}

/** The latest first. */
export function savedDrafts() {
  void comings.value;
  return storedNames(START)
    .map((name) => name.slice(START.length))
    .flatMap((id) => {
      const saved = savedDraft(id);
      return saved ? { id, ...saved } : [];
    })
    .sort((a, b) => b.changedAt - a.changedAt);
}

/** False if storage is blocked or full. */
export function saveDraft(id: string, draft: SavedDraft) {
  keyOf(id).save(draft);
  noteComing();
  return JSON.stringify(savedDraft(id)?.chart) === JSON.stringify(draft.chart);
}

export function removeDraft(id: string) {
  keyOf(id).remove();
}

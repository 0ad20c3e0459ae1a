// Keeps the open draft saved, and in step with any other tab that has it open.

import { batch, effect, signal, untracked } from "@preact/signals";
import { t } from "../../../lib/messages";
import { showBanner, toast } from "../../../lib/notices";
import { genreOf } from "../../../lib/site";
import { stored } from "../../../lib/storage";
import { type ChartFile, isChartFile, isEmpty, tidied } from "../chart";
import { begun, type History, stepped } from "../history";
import { chosenToolId, draft, draftId, history, text, wantedSymmetry } from "../state";
import {
  newDraftId,
  type Publication,
  removeDraft,
  type SavedDraft,
  saveDraft,
  savedDraft,
  unsaved,
} from "./store";

/** Undo outlasts a reload, or a try at the chart, as far back as this many characters hold. */
const UNDO_KEPT = 500_000;

export const publication = signal<Publication | null>(null);

const lastVisit = stored("sessionStorage", "editor-undo", { id: "", past: [] as ChartFile[] });
/** What this tab last wrote or read. */
let agreed = { chart: "", rest: "" };

const restOf = (saved: Pick<SavedDraft, "symmetry" | "publication">) =>
  JSON.stringify([saved.symmetry, saved.publication]);

function take(saved: SavedDraft, steps: History<ChartFile>) {
  agreed = { chart: JSON.stringify(steps.now), rest: restOf(saved) };
  batch(() => {
    history.value = steps;
    wantedSymmetry.value = saved.symmetry;
    publication.value = saved.publication;
  });
}

export function openDraft(id: string, saved: SavedDraft) {
  const left = draftId.peek();
  if (left !== id && isBlank(savedDraft(left))) removeDraft(left);
  const visit = lastVisit.load();
  lastVisit.remove();
  const past = visit.id === id && Array.isArray(visit.past) ? visit.past.filter(isChartFile) : [];
  batch(() => {
    take(saved, { ...begun(tidied(saved.chart)), past });
    draftId.value = id;
    chosenToolId.value = "";
  });
  showAddress(id);
}

/** Nothing has been drawn, shaped or named, so it is not worth a place in the list. */
function isBlank(saved: SavedDraft | null) {
  return (
    saved &&
    isEmpty(saved.chart) &&
    !saved.publication &&
    genreOf(saved.chart.genre)?.sizes.includes(saved.chart.size)
  );
}

/** @param over A draft whose place it takes. */
export function beginDraft(
  chart: ChartFile,
  published: Publication | null = null,
  over?: { id: string } & SavedDraft,
) {
  const id = over?.id ?? newDraftId();
  const saved = {
    chart: tidied(chart),
    changedAt: Date.now(),
    symmetry: over?.symmetry ?? null,
    publication: published,
  };
  openDraft(id, saved);
  write(id, saved);
}

function write(id: string, saved: SavedDraft) {
  saveDraft(id, saved);
  showAddress(id);
}

/** A reload then finds this draft, whichever was changed last. */
function showAddress(id: string) {
  const address = savedDraft(id) ? `/editor?draft=${id}` : "/editor";
  // Safari allows only so many changes a minute.
  if (address !== location.pathname + location.search + location.hash)
    window.history.replaceState(null, "", address);
}

function save(now: typeof agreed) {
  if (now.chart === agreed.chart && now.rest === agreed.rest) return;
  const theirs = savedDraft(draftId.peek());
  // A tab that was asleep has not heard of the other's edits.
  if (theirs && ![agreed.chart, now.chart].includes(JSON.stringify(tidied(theirs.chart)))) {
    saveDraft(newDraftId(), theirs);
    toast(t("Another tab had changed this draft. Its version is now a draft of its own."));
  }
  agreed = now;
  const rest = { symmetry: wantedSymmetry.peek(), publication: publication.peek() };
  write(draftId.peek(), { chart: draft.peek(), changedAt: Date.now(), ...rest });
}

/** Another tab's edit becomes a step here, which can be undone like any other. */
function catchUp() {
  const theirs = savedDraft(draftId.peek());
  if (!theirs) return;
  const chart = tidied(theirs.chart);
  take(theirs, JSON.stringify(chart) === text.peek() ? history.peek() : stepped(history.peek(), chart));
}

export function keepDrafts() {
  effect(() => {
    const now = {
      chart: text.value,
      rest: restOf({ symmetry: wantedSymmetry.value, publication: publication.value }),
    };
    untracked(() => save(now));
  });
  for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, catchUp);
  effect(() => {
    const warning = t("This browser cannot save your drafts. Export them as files before you leave.");
    showBanner("drafts", unsaved.value.size ? warning : "");
  });
  addEventListener("beforeunload", (event) => {
    if ([...unsaved.peek().values()].some((saved) => !isBlank(saved))) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    const steps = Math.ceil(UNDO_KEPT / text.peek().length);
    lastVisit.save({ id: draftId.peek(), past: history.peek().past.slice(-steps) });
  });
}

import { prefs } from "../../lib/storage";
import { aim, aimed, clearBoards, closeStep, nextStep, onAir, togglePin, unpinAll } from "./commentary";
import { nib, penKey, togglePen } from "./pen";
import { skip, turn } from "./state";

/** What a presenter's clicker sends. */
export const CLICKER_KEYS = ["ArrowRight", "PageDown"];

const SHORTCUTS: Record<string, () => unknown> = {
  f: () => document.fullscreenEnabled && toggleFullScreen(),
  n: () => nextStep(),
  b: aimAtNextBoard,
  d: togglePen,
  c: clearBoards,
  0: unpinAll,
};

export function toggleFullScreen() {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}

function aimAtNextBoard() {
  const players = onAir.value?.sides.map(({ player }) => player) ?? [];
  aim.value = players[(players.indexOf(aimed.value ?? "") + 1) % players.length] ?? null;
}

function pinRow(index: number) {
  const row = onAir.value && turn.value?.rows[index];
  if (row) togglePin(row.id);
}

export function onKey(event: KeyboardEvent) {
  const { key, ctrlKey, metaKey, altKey, repeat } = event;
  if (ctrlKey || metaKey || altKey) return;
  if (penKey(event)) event.preventDefault();
  else if (CLICKER_KEYS.includes(key)) skip();
  else if (key === "Escape") {
    nib.value = null;
    closeStep();
  } else if (repeat || prefs.load().noShortcuts) return;
  else if (/^[1-9]$/.test(key)) pinRow(Number(key) - 1);
  else SHORTCUTS[key.toLowerCase()]?.();
}

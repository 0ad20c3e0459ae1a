// Words that any code can put before the player. `parts/shell/notices.tsx` shows them.

import { signal } from "@preact/signals";

const TOAST_MS = 4500;
const LINES_KEPT = 20;

export const toastShown = signal<{ id: number; text: string } | null>(null);
export const announced = signal<{ id: number; text: string }[]>([]);
/** By their causes, so that the end of one trouble does not hide another. */
export const banners = signal<Record<string, string>>({});

let lastId = 0;

export function toast(text: string) {
  const id = ++lastId;
  toastShown.value = { id, text };
  setTimeout(() => {
    if (toastShown.value?.id === id) toastShown.value = null;
  }, TOAST_MS);
}

export function toastError({ message }: { message: string }) {
  toast(message);
}

/** Has a screen reader say something. Each is a new line, so that the same words twice are said twice. */
export function announce(text: string) {
  announced.value = [...announced.peek(), { id: ++lastId, text }].slice(-LINES_KEPT);
}

/** A line under the bar, until it is called again with the same cause and no text. */
export function showBanner(cause: string, text = "") {
  if ((banners.peek()[cause] ?? "") !== text) banners.value = { ...banners.peek(), [cause]: text };
}

// The player's place in the queue, which lasts for as long as it is asked for.

import { signal } from "@preact/signals";
import type { QueuePlace, QueueWish } from "wire";
import { showBanner } from "../../lib/notices";
import { api, type Refusal } from "../../net/api";

const ASK_EVERY_MS = 600;

export const computers = signal<QueueWish["computers"]>("soon");
/** A name that has not been saved yet. It is used if a race comes first. */
export const typedName = signal("");
export const isInNameField = signal(false);
export const place = signal<QueuePlace | null>(null);
/** Why this player cannot queue at all. */
export const turnedAway = signal<Refusal | null>(null);

let isMatched = false;

function wish(): QueueWish {
  const name = typedName.value.trim() || null;
  // Someone who is in the middle of their name, or of the rules, is not taken away to computers.
  const isBusy = (name && isInNameField.value) || document.querySelector("dialog[open]");
  return {
    computers: computers.value === "soon" && isBusy ? "never" : computers.value,
    again: new URLSearchParams(location.search).has("again"),
    name,
  };
}

/** Only while the page is in view, so that nobody is put in a race that they do not see. */
export async function keepPlace() {
  try {
    if (!document.hidden) {
      const answer = await api<QueuePlace>("/queue", wish());
      showBanner("queue");
      isMatched = Boolean(answer.code);
      // In place of this page, or the Back button would lead into the queue again.
      if (isMatched) return location.replace(`/r/${answer.code}`);
      place.value = answer;
    }
  } catch (error) {
    const refusal = error as Refusal;
    if (refusal.code === "no-identity" || refusal.code === "banned") {
      turnedAway.value = refusal;
      return;
    }
    showBanner("queue", refusal.message);
  }
  setTimeout(keepPlace, ASK_EVERY_MS);
}

addEventListener("visibilitychange", () => {
  if (document.hidden && !isMatched)
    fetch("/api/queue/leave", { method: "POST", keepalive: true }).catch(() => {});
});

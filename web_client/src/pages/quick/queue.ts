// The player's place in the queue, which lasts for as long as the page is subscribed, and so in view.

import { computed, signal } from "@preact/signals";
import type { QueuePlace, QueueWish } from "wire";
import { api } from "../../net/api";
import { load } from "../../net/load";

export const computers = signal<QueueWish["computers"]>("soon");
/** A name that has not been saved yet. It is used if a race comes first. */
export const typedName = signal("");
export const isInNameField = signal(false);
/** Until the race against computers. */
export const secondsLeft = signal<number | null>(null);

const hasDialog = signal(false);
/** Someone who is in the middle of their name, or of the rules, is not taken away to computers. */
const wished = computed(() => {
  const isBusy = (typedName.value.trim() && isInNameField.value) || hasDialog.value;
  return computers.value === "soon" && isBusy ? "never" : computers.value;
});
let lastRequest: Promise<unknown> = Promise.resolve();
let isMatched = false;
let ticker = 0;

export const place = load(askInTurn, { topic: "queue", onGo: askAgain });

function askAgain() {
  place.refresh();
}

/** One request at a time, so that the server ends with the latest wish. */
function askInTurn() {
  const request = lastRequest.then(ask, ask);
  lastRequest = request;
  return request;
}

/** It also takes the seat, once there is a match. Nobody is put in a race that they do not see. */
async function ask(): Promise<QueuePlace | null> {
  if (document.hidden || isMatched) return null;
  const wish: QueueWish = {
    computers: wished.value,
    again: new URLSearchParams(location.search).has("again"),
    name: typedName.value.trim() || null,
  };
  const answer = await api<QueuePlace>("/queue", wish);
  countDown(answer.computers_in_ms);
  if (!answer.code) return answer;
  isMatched = true;
  // In place of this page, or the Back button would lead into the queue again.
  location.replace(`/r/${answer.code}`);
  return null;
}

function countDown(ms: number | null) {
  clearTimeout(ticker);
  secondsLeft.value = ms === null ? null : Math.ceil(ms / 1000);
  if (!ms) return;
  const step = ms % 1000 || 1000;
  ticker = setTimeout(countDown, step, ms - step);
}

let lastWished = wished.value;
wished.subscribe((wish) => {
  if (wish !== lastWished) askAgain();
  lastWished = wish;
});
addEventListener("visibilitychange", () => document.hidden || askAgain());
new MutationObserver(() => {
  hasDialog.value = Boolean(document.querySelector("dialog[open]"));
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });

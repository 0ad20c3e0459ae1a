import { computed, effect, untracked } from "@preact/signals";
import type { ChallengeList, SetInfo } from "wire";
import { site } from "../../lib/site";
import { api } from "../../net/api";
import { load } from "../../net/load";
import { noteOpened } from "../../parts/sets/followed";

const id = location.pathname.split("/")[2];
export const PATH = `/sets/${id}`;
export const info = load<SetInfo>(PATH, { topic: [`set:${id}`, "me"] });

const isYours = computed(() => info.value?.yours);
/** For its maker: all their challenges, in the set or not. */
export const own = computed(() =>
  isYours.value
    ? untracked(() => load<ChallengeList>("/challenges", { topic: [`set:${id}`, "me"], isQuiet: true }))
    : undefined,
);

export function listingOf(challenge: string) {
  return own.value?.value?.challenges.find((each) => each.id === challenge);
}

let queue: Promise<unknown> = Promise.resolve();

/** Changes go one by one, so the last answer is of the last change. */
export function change(tail: string, body: object = {}) {
  const done = queue.then(async () => {
    const after = await api<SetInfo>(PATH + tail, body);
    info.set(after);
    return after;
  });
  queue = done.catch(() => {});
  return done;
}

effect(() => {
  const set = info.value;
  if (!set) return;
  document.title = `${set.title} · ${site.site_name}`;
  untracked(() => noteOpened(set));
});

// The Back button may bring the page out of the browser's cache, from before a solve.
addEventListener("pageshow", ({ persisted }) => persisted && info.refresh());

// The challenge of a solo game, and those who went before. Another can take its place while the game runs.

import { computed, effect, signal } from "@preact/signals";
import type { ChallengeInfo, Rivals } from "wire";
import { load, type Resource } from "../../../net/load";
import { assignLooks } from "../../../parts/people/looks";
import { challengeId, isGuarded, latest } from "../state";
import { fieldOf } from "./field";

/** A game at a corrected chart has the revision after a dot. */
export const pageId = computed(() => challengeId.value?.split(".")[0]);
const query = computed(() => {
  const solo = latest.value?.room.solo;
  return solo?.kind === "link" && !solo.ghost ? `?revision=${solo.key?.split(".")[1] ?? 1}` : "";
});
const isOver = computed(() => latest.value?.room.phase === "finished");
export const isPractice = computed(() => Boolean(latest.value?.room.solo?.practice));

/** Reads as the game runs, and again at its end, since others may have finished meanwhile. */
function readTwice<Value>(tail: string, { followsTable = false } = {}) {
  const resource = signal<Resource<Value> | undefined>(undefined);
  effect(() => {
    const id = pageId.value;
    const topic = isOver.value && followsTable && [`challenge:${id}`, "me"];
    const next = id ? load<Value>(`/challenges/${id}${tail}${query.value}`, { topic }) : undefined;
    resource.value = next;
    return next?.stop;
  });
  const isGone = computed(() => resource.value?.refusal?.code === "not-found");
  let kept: Value | undefined;
  return {
    isGone,
    /** The earlier answer stays until the later has come. */
    known: computed(() => (kept = isGone.value ? undefined : (resource.value?.value ?? kept))),
    final: computed(() => (isOver.value ? resource.value?.value : undefined)),
  };
}

const info = readTwice<ChallengeInfo>("", { followsTable: true });
const rivals = readTwice<Rivals>("/rivals");

export const { known: challenge, final: challengeAtEnd, isGone: isChallengeGone } = info;
export const isFieldFinal = computed(() => Boolean(rivals.final.value));
export const isFieldWhole = computed(() => {
  const { solvers = 0, rivals: sent = [] } = rivals.known.value ?? {};
  return solvers <= sent.length;
});
effect(() => {
  isGuarded.value = Boolean(challenge.value?.gate?.is_open);
});

export const field = computed(() => {
  const model = latest.peek();
  const found = fieldOf(rivals.known.value?.rivals ?? [], model?.you ?? null, isPractice.value);
  const withLanes = found.filter(({ trail }) => trail).map(({ player }) => ({ id: player }));
  assignLooks([...(model?.room.people ?? []), ...withLanes]);
  return found;
});

// The page's state.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { ChartListing, OwnChart, PlannedRound, Programme } from "wire";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { api } from "../../net/api";
import { ChartBatch } from "../../parts/chart_batch/batch";
import { closeDialogs } from "../../parts/dialog/dialog";
import { type Follower, followTournament } from "../../parts/tournament/follower";
import { isOnTheClock } from "../../parts/tournament/status";
import { Draft } from "./draft";
import { fieldsOf, type RoundField, settingsOf, takesRounds } from "./plans";
import { newKey, SharedProgramme } from "./shared_programme";

const RETRY_MS = 2000;
/** The key under which a round that is not yet added is edited. */
export const NEW = "";

export type Desk = ReturnType<typeof openDesk>;

export interface RoundDraft {
  draft: Draft<RoundField>;
  /** As it last was, if another host has taken it out. Undefined for a new one. */
  round: { readonly value: PlannedRound | undefined };
}

export function openDesk(code: string, first: Programme, builtIn: ChartListing[]) {
  const path = `/tournaments/${code}`;
  const programme = new SharedProgramme(first, (action, body) => api(`${path}/${action}`, body));
  const follower = followTournament(code, "desk");
  const roundDrafts = new Map<string, RoundDraft>();

  function makeRoundDraft(key: string) {
    let last: PlannedRound | undefined;
    const round = computed(() => {
      last = programme.value.rounds.find((each) => each.key === key) ?? last;
      return last;
    });
    const draft = new Draft(`${code}.round.${key}`, () =>
      fieldsOf(round.value, programme.value, builtIn[0].id),
    );
    roundDrafts.set(key, { draft, round });
    return { draft, round };
  }

  keepUpToDate(programme, follower);
  carryToRaces(follower);
  effect(() => {
    if (follower.status?.is_host === false || follower.refusal?.code === "not-found") closeDialogs();
  });
  return {
    code,
    path,
    builtIn,
    programme,
    follower,
    settings: new Draft(`${code}.settings`, () => settingsOf(programme.value)),
    announcement: new Draft(`${code}.announcement`, () => ({ text: "" })),
    batch: batchOfRounds(code, programme),
    /** The key of the round whose editor is open. */
    editing: signal<string | null>(null),
    roundDraft: (key: string): RoundDraft => roundDrafts.get(key) ?? untracked(() => makeRoundDraft(key)),
  };
}

function keepUpToDate(programme: SharedProgramme, follower: Follower) {
  let fetchedFor = "";
  effect(() => {
    const { status } = follower;
    if (!status?.is_host) return;
    // A clock that runs out changes which replays a host may see, and not the version.
    const latest = `${status.version} ${status.phase} ${isOnTheClock(status.you?.attempt, status.now)}`;
    if (latest === fetchedFor) return;
    fetchedFor = latest;
    programme.refresh().catch(() => {
      fetchedFor = "";
      setTimeout(follower.refresh, RETRY_MS);
    });
  });
}

/** A host who plays is carried to each race like anyone else, but can come back here during it. */
function carryToRaces(follower: Follower) {
  let last: string | null | undefined;
  effect(() => {
    if (!follower.status?.is_host) return;
    const room = follower.calledTo ?? follower.status.you?.room ?? null;
    if (room && last !== undefined && room !== last && !document.hidden) location.assign(`/r/${room}`);
    last = room;
  });
}

/** Makes a round of each chart that is pasted or dropped. */
function batchOfRounds(code: string, programme: SharedProgramme) {
  const draft = new Draft(`${code}.charts`, () => ({ text: "" }));
  /** By their texts, the keys of those that may have arrived unanswered. */
  const keys = new Map<string, string>();

  async function add(chart: OwnChart) {
    // The form is gone then, and its own message with it.
    if (!takesRounds(programme.value)) {
      toast(t("Nothing can be added once a contest or a knockout has begun."));
      return { added: 0 };
    }
    const key = keys.get(chart.text) ?? newKey();
    keys.set(chart.text, key);
    const added = await programme.add(key, { chart });
    keys.delete(chart.text);
    return { added };
  }

  const pasted = {
    get value() {
      return draft.values.text;
    },
    set value(text) {
      draft.enter({ text });
    },
  };
  return new ChartBatch(pasted, add);
}

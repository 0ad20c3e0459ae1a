// Follows the tournament of which this room is a part. Only such a room fetches this chunk.

import { computed, effect, signal } from "@preact/signals";
import type { TournamentPage, TournamentRound } from "wire";
import { dotted } from "../../../lib/messages";
import { toast } from "../../../lib/notices";
import { site } from "../../../lib/site";
import { steady } from "../../../lib/steady";
import { load } from "../../../net/load";
import { hasOutcome, isSolving } from "../../../net/room_model";
import { followTournament } from "../../../parts/tournament/follower";
import { takeNewSeat } from "../../../parts/tournament/seat";
import { code, mode, shown } from "../state";
import { pageTitle } from "../title";
import { heatToWatch, isRecordOpenIn, latestRoundOf } from "./onward";

const { key = "", waits_for_absent: isContest } = shown.peek()?.room.managed ?? {};
const isDone = computed(() => Boolean(shown.value && hasOutcome(shown.value)));
export const follower = followTournament(key, "room", isDone);
/** A contest's charts are fixed once anyone has a room. */
export const contest = isContest
  ? load<TournamentPage>(`/tournaments/${key}?top`, { isQuiet: true })
  : undefined;

/** Whether this room's chart and replay may be had. */
export const isRecordOpen = computed(() => Boolean(follower.status && isRecordOpenIn(follower.status, code)));
export const disqualified = steady(() => follower.status?.disqualified_ids ?? []);

/** This room's, if it was the latest at some time while the page was open. */
const seenRound = signal<TournamentRound | null>(null);
export const round = computed(() => {
  const chart = follower.status?.you?.attempt?.charts.find(({ room }) => room === code);
  return chart ? contest?.value?.rounds[chart.round - 1] : seenRound.value;
});

// The next room replaces this one, so that Back leads to the tournament's page and not through every round.
effect(() => {
  const { status } = follower;
  if (!status) return;
  seenRound.value = latestRoundOf(status, code) ?? seenRound.peek();
  const seat = mode !== "stream" && takeNewSeat(follower);
  const heat = seenRound.peek() && (mode === "stream" || !status.you?.room) && heatToWatch(status, code);
  const next = seat ? seat !== code && `/r/${seat}` : heat && `/r/${heat}/${mode || "watch"}`;
  if (!next) return;
  seenRound.value = null;
  location.replace(next);
});

effect(() => {
  if (follower.status) pageTitle.value = dotted(round.value?.name, follower.status.title, site.site_name);
});

// On a phone, the panel is out of sight under the board.
let announced: string | undefined;
effect(() => {
  if (!follower.status) return;
  const [model, text] = [shown.peek(), follower.status.announcement?.text ?? ""];
  if (text && announced !== undefined && text !== announced && model && isSolving(model)) toast(text);
  announced = text;
});

// Shows, sounds and says the race's moments as they happen.

import { effect, untracked } from "@preact/signals";
import { exactTime, isolated } from "../../../lib/format";
import { t } from "../../../lib/messages";
import { announce } from "../../../lib/notices";
import { playSound } from "../../../lib/sound";
import { isSolving, type Model } from "../../../net/room_model";
import { leaderOf } from "../../../parts/race/lanes";
import { MomentCard } from "../../../parts/race/moment_card";
import { MomentQueue } from "../../../parts/race/moment_queue";
import { type Moment, momentsBetween } from "../../../parts/race/moments";
import { ranking } from "../../../parts/race/ranking";
import { closenessText } from "../../../parts/story/closeness";
import { connection, liveShown, shown } from "../state";
import { CUES } from "./cues";
import { race } from "./progress";
import { isQuiet } from "./quiet";

/** The least time between two remarks on anything short of a finish, and between two on the lead. */
const [REMARKS_APART_MS, LEADS_APART_MS] = [15_000, 10_000];
/** Before this much is done, the lead changes with every mark and means nothing. */
const LEAD_COUNTS_FROM = 0.25;

const queue = new MomentQueue();
let before: Model | null = null;
/** From a break in the connection until its first update, whose changes are old news. */
let missedFrom: Model | null = null;
let lead = { isOwn: false, toldAt: -Infinity };
let remarkedAt = -Infinity;

export function Spotlight() {
  const [entry, drawing] = [queue.shown.value, shown.value?.drawing];
  return entry && drawing && <MomentCard key={entry.id} moment={entry.moment} drawing={drawing} />;
}

effect(() => {
  const [live, isUp] = [connection.model.value, connection.up.value];
  const now = liveShown.value && race.value;
  if (!isUp) missedFrom = live;
  const was = missedFrom ? null : before;
  if (live !== missedFrom) missedFrom = null;
  before = now;
  if (was && now) untracked(() => follow(was, now));
});

effect(() => {
  if (isQuiet.value) queue.clear();
});

queue.shown.subscribe((entry) => {
  const moment = entry?.moment;
  if (!moment || moment.kind === "go") return;
  playSound(CUES[moment.kind]);
  const name = isolated(moment.name);
  if (moment.kind === "failed") remark(t("{name} filled the board, but it is wrong.", { name }));
  if (moment.kind === "near")
    remark(t("{name} dropped: {closeness}", { name, closeness: closenessText(moment.tally) }));
});

function follow(was: Model, now: Model) {
  if (was.room.phase !== now.room.phase) queue.clear();
  if (isSolving(was) && !isSolving(now)) soundOwnEnd(now);
  if (isQuiet.value) return;
  const isOver = now.room.phase === "finished";
  // The end of a race gives their times at once to computers, and to those who went before.
  const moments = momentsBetween(was, now).filter(
    ({ player }) => !isOver || now.room.people.some(({ id, bot }) => id === player && !bot),
  );
  for (const moment of moments) sayFinish(moment);
  if (isOver) {
    if (moments.length && !isSolving(was)) playSound(CUES.finish);
    return;
  }
  if (isSolving(now) && now.drawing && !was.drawing) {
    lead = { isOwn: false, toldAt: -Infinity };
    moments.push({ kind: "go", player: "", name: "" });
  }
  queue.add(moments);
  if (isSolving(now) && !now.room.results.length) followLead(now);
}

function soundOwnEnd(now: Model) {
  const [ranked, { status }] = [ranking(now), now.racers[now.you ?? ""] ?? {}];
  if (status === "solved") playSound(leaderOf(ranked)?.player === now.you ? CUES.ownWin : CUES.ownFinish);
  if (status === "timed-out") playSound(CUES.timeUp);
}

function sayFinish(moment: Moment) {
  if (moment.kind !== "finish") return;
  const [name, time] = [isolated(moment.name), exactTime(moment.time)];
  announce(t("{name} finished in {time}, in place {place}.", { name, time, place: moment.place }));
}

function followLead(now: Model) {
  if (performance.now() - lead.toldAt < LEADS_APART_MS) return;
  const leader = leaderOf(ranking(now));
  const isOwn = leader?.player === now.you;
  if (!leader || leader.done < LEAD_COUNTS_FROM || isOwn === lead.isOwn) return;
  lead = { isOwn, toldAt: performance.now() };
  playSound(isOwn ? CUES.leadTaken : CUES.leadLost);
  remark(isOwn ? t("You lead.") : t("{name} leads.", { name: isolated(leader.racer.name) }));
}

function remark(text: string) {
  if (performance.now() - remarkedAt < REMARKS_APART_MS) return;
  remarkedAt = performance.now();
  announce(text);
}

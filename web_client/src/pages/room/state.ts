// The room's socket, and what every part of the page reads from it.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { ClientMessage, Refused, TeamNews } from "wire";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { site } from "../../lib/site";
import { connectToRoom } from "../../net/room_connection";
import type { Model } from "../../net/room_model";
import { encoded } from "../../net/room_socket";
import { assignLooks } from "../../parts/people/looks";
import { ShownRound } from "./shown_round";

/** `mode` is empty, unless the link was a spectator's. */
export const { code, mode } = site.page;
export const connection = connectToRoom(code);
export const { clock } = connection;

const shownRound = new ShownRound();
/** The room now. It changes with every rival's every mark, so views read it only through narrow signals. */
export const live = connection.model;
/** `live`, or a finished round that is still on show though the next has opened. */
export const liveShown = computed(() => shownRound.finished.value ?? live.value);
/** `live` for views: its chat, feed, boards and rivals' progress may be old. */
export const latest = calmed(live);
/** `liveShown` for views, in the same way. */
export const shown = calmed(liveShown);
/** A daily or a chart of the collection can be played through a challenge too. */
export const challengeId = computed(() => {
  const solo = latest.value?.room.solo;
  return solo?.ghost ?? (solo?.kind === "link" ? solo.key : undefined);
});
/** Until it closes, the chart of a group's week has no hints and cannot be passed on. Set once the challenge is read. */
export const isGuarded = signal(false);
export const teamNews = signal<Pick<TeamNews, "chat" | "restart" | "authors">>({
  chat: [],
  restart: null,
  authors: [],
});

/** Changes only with the room, the chart, or the viewer's own status. */
function calmed(source: ReadonlySignal<Model | null>) {
  const keyOf = (model: Model | null) => [
    model?.room,
    model?.drawing,
    model?.racers[model.you ?? ""]?.status,
  ];
  let kept: Model | null = null;
  return computed(() => {
    const old = keyOf(kept);
    if (keyOf(source.value).some((part, index) => part !== old[index])) kept = source.value;
    return kept;
  });
}

let isLeaving = false;

/** False, with a word to the player, if it cannot go. */
export function send(message: ClientMessage) {
  if (encoded(message).length > site.max_frame_bytes) {
    toast(t("That is over the limit of {size} KiB.", { size: site.max_frame_bytes / 1024 }));
    return false;
  }
  const isSent = connection.send(message);
  if (!isSent) toast(t("That needs the connection. Try again in a moment."));
  isLeaving ||= isSent && message.type === "leave";
  return isSent;
}

/** Asks for the next round, and leaves the results for its lobby. */
export function rematch() {
  const round = shown.peek()?.room.round ?? 0;
  if (send({ type: "rematch", round })) shownRound.leave(round);
}

/** True if it has told the player. If nobody has, a toast does. */
type RefusalHandler = (refusal: Refused) => unknown;
const refusalHandlers = new Set<RefusalHandler>();

/** Hears the refusals of one kind of request, for as long as a component is shown. */
export function useRefusal(request: ClientMessage["type"], handle: RefusalHandler) {
  useLayoutEffect(() => {
    const handler = (refusal: Refused) => refusal.request === request && handle(refusal);
    refusalHandlers.add(handler);
    return () => void refusalHandlers.delete(handler);
  });
}

function refuse(refusal: Refused) {
  // With no request, the socket is about to close. The board answers for its strokes.
  if (!refusal.request || refusal.request === "active" || refusal.request === "stroke") return;
  if (![...refusalHandlers].map((handler) => handler(refusal)).includes(true)) toast(refusal.message);
}

connection.listen((message, before) => {
  const now = live.peek();
  if (message.type === "error") refuse(message);
  if (message.type === "team") teamNews.value = message;
  if (message.type !== "update" || !now) return;
  if (isLeaving && !now.me) location.assign("/");
  if (now.room !== before?.room) assignLooks(now.room.people);
  shownRound.follow(before, now);
});

// A room that the queue made: it starts by itself, and leads back to the queue.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { QuickRoom } from "wire";
import { t } from "../../../lib/messages";
import { api, type Refusal } from "../../../net/api";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { code, mode, shown } from "../state";

const GATHERING_EVERY_MS = 400;
const STARTED_EVERY_MS = 3000;
const STARTING = t("The race starts by itself in a moment…");

const status = signal(STARTING);
/** Those in the queue who could be met in the next round. */
const waiting = signal(0);
let isAttending = false;

export function QuickRace({ model }: { model: Model }) {
  useEffect(() => {
    if (!mode && !isAttending) attend();
    isAttending = true;
  }, []);
  if (model.room.phase === "lobby")
    return (
      <section id="gathering" class="card stack">
        <h2>{t("Quick race")}</h2>
        <p role="status">{status.value}</p>
      </section>
    );
  return (
    <p class="notice" role="status">
      {waiting.value > 0 &&
        t(
          "{count, plural, one {Someone is} other {# people are}} waiting for a quick race, and can meet you for the next round.",
          { count: waiting.value },
        )}
    </p>
  );
}

export function BackToQueue({ model }: { model: Model }) {
  return (
    <Button look="primary" large guarded href={isSeated(model) ? "/quick?again" : "/quick"}>
      {isSeated(model) ? t("Race again") : t("Quick race")}
    </Button>
  );
}

function isSeated(model: Model | null) {
  return Boolean(model?.racers[model.you ?? ""] ?? model?.me?.racing);
}

/** Tells the queue that this racer is here, for as long as the page is open. */
async function attend() {
  let pause = STARTED_EVERY_MS;
  try {
    const { state, waiting: count } = await api<QuickRoom>(`/queue/rooms/${code}`, {});
    if (state === "off") return location.replace("/quick?missed");
    status.value =
      state === "watching" ? t("You are watching. The race starts once its racers are here.") : STARTING;
    // Someone who only watches has no next round to be told of.
    if (state === "watching" || (state === "started" && !isSeated(shown.peek()))) return;
    if (state === "gathering") pause = GATHERING_EVERY_MS;
    waiting.value = state === "started" ? count : 0;
  } catch (error) {
    const refusal = error as Refusal;
    if (refusal.code === "not-found" || refusal.code === "no-identity") return;
    [status.value, waiting.value] = [refusal.message, 0];
  }
  setTimeout(attend, pause);
}

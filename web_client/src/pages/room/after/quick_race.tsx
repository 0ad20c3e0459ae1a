// A room that the queue made: it starts by itself, and leads back to the queue.

import { useEffect, useMemo } from "preact/hooks";
import type { QuickRoom } from "wire";
import { t } from "../../../lib/messages";
import { api } from "../../../net/api";
import { load } from "../../../net/load";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { code, mode } from "../state";

/** A match is lost with the queue, as in a restore. Nobody is then left to call it off. */
const LOST_AFTER_MS = 15_000;

export function QuickRace({ model }: { model: Model }) {
  const isGathering = model.room.phase === "lobby";
  const standing = useStanding(isGathering, isSeated(model), Boolean(model.room.options.bots?.length));
  if (isGathering)
    return (
      <section id="gathering" class="card stack">
        <h2>{t("Quick race")}</h2>
        <p role="status">
          {standing?.state === "watching"
            ? t("You are watching. The race starts once its racers are here.")
            : t("The race starts by itself in a moment…")}
        </p>
      </section>
    );
  const count = standing?.waiting ?? 0;
  return (
    <p class="notice" role="status">
      {count > 0 &&
        t(
          "{count, plural, one {Someone is} other {# people are}} waiting for a quick race, and can meet you for the next round.",
          { count },
        )}
    </p>
  );
}

/** The room's own socket shows a start, and the loss of a seat. So a racer asks once, as a rule. */
function useStanding(isGathering: boolean, hasSeat: boolean, hasComputers: boolean) {
  // People who race each other have rivals for the next round already.
  const hearsOfQueue = hasSeat && hasComputers && !isGathering;
  const standing = useMemo(
    () =>
      !mode && (hearsOfQueue || isGathering || !hasSeat)
        ? load(askStanding, {
            topic: hearsOfQueue && "queue_length",
            againInMs: ({ state }) => (state === "gathering" ? LOST_AFTER_MS : undefined),
            isQuiet: true,
          })
        : undefined,
    [hearsOfQueue, isGathering, hasSeat],
  );
  useEffect(() => standing?.stop, [standing]);
  return standing?.value && { ...standing.value, waiting: hearsOfQueue ? standing.value.waiting : 0 };
}

async function askStanding() {
  const standing = await api<QuickRoom>(`/queue/rooms/${code}`, {});
  if (standing.state === "off") location.replace("/quick?missed");
  return standing;
}

export function BackToQueue({ model }: { model: Model }) {
  return (
    <Button look="primary" large guarded href={isSeated(model) ? "/quick?again" : "/quick"}>
      {isSeated(model) ? t("Race again") : t("Quick race")}
    </Button>
  );
}

function isSeated(model: Model) {
  return Boolean(model.racers[model.you ?? ""] ?? model.me?.racing);
}

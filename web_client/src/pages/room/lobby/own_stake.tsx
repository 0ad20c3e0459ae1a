// Someone who races or watches a chart has seen it, and can set no time on it alone.

import "./own_stake.css";
import type { Stake as AtStake, CollectionProgress } from "wire";
import { t } from "../../../lib/messages";
import { useLoad } from "../../../net/load";
import type { Model } from "../../../net/room_model";
import { Button } from "../../../parts/controls/button";
import { code, send } from "../state";

export function OwnStake({ model }: { model: Model }) {
  const { kind, under_way: isUnderWay } = useLoad<AtStake>(`/rooms/${code}/stake`).value ?? {};
  if (!kind) return null;
  if (kind === "collection" && !isUnderWay) return <ForCollectors model={model} />;
  const text = isUnderWay
    ? t("Your own clock is running on this chart. If you see anyone's board here, that time will not count.")
    : kind === "daily" || kind === "variety"
      ? t(
          "This chart is a daily that you have not played. If you see it here, you cannot set a time on it later.",
        )
      : t("You have not played this chart alone. If you see it here, you cannot set a time on it later.");
  return <Note model={model} text={text} />;
}

/** A friend who has never opened one of the Puzzles has no records to care about. */
function ForCollectors({ model }: { model: Model }) {
  const { charts = {} } = useLoad<CollectionProgress>("/collection").value ?? {};
  if (!Object.values(charts).some(({ started }) => started)) return null;
  const text = t(
    "This is one of the Puzzles that you have not played. If you see it here, you can still solve it later, but not for a record.",
  );
  return <Note model={model} text={text} />;
}

function Note({ model, text }: { model: Model; text: string }) {
  return (
    <div id="stake" class="card row" role="status">
      <p class="grow">{text}</p>
      <Button onClick={() => (model.me ? send({ type: "leave" }) : location.assign("/"))}>
        {t("Leave and save it for later")}
      </Button>
    </div>
  );
}

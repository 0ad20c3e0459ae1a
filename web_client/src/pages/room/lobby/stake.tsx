import type { Model } from "../../../net/room_model";
import { later } from "../chunks";
import { mode } from "../state";

/** Before the start, tells those who would lose a timed attempt by seeing the chart. */
export function Stake({ model }: { model: Model }) {
  const { round, picks_made: picks, phase, chart, solo } = model.room;
  const isComing = phase === "lobby" || phase === "countdown";
  if (!isComing || chart.source === "fresh" || solo || mode === "stream") return null;
  const OwnStake = later.value?.OwnStake;
  // Asked again for the countdown, since the player may have begun or finished the attempt meanwhile.
  return OwnStake && <OwnStake key={`${round} ${picks} ${phase}`} model={model} />;
}

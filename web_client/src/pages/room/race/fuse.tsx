// The end of a racer's time: a fuse that burns through the last stretch, a warning, and the last seconds.

import "./fuse.css";
import { computed } from "@preact/signals";
import { clockTime } from "../../../lib/format";
import { t } from "../../../lib/messages";
import { announce } from "../../../lib/notices";
import { playSound } from "../../../lib/sound";
import { isSolving } from "../../../net/room_model";
import { clock, connection, shown } from "../state";
import { URGENT_MS } from "./clock";
import { CUES, tick } from "./cues";
import { isQuiet } from "./quiet";
import { tickingNow } from "./ticks";

const TICKED_S = 10;

const secondsLeft = computed(() => {
  const { phase, deadline, delay_ms: delay = 0 } = shown.value?.room ?? {};
  if (phase !== "racing" || !deadline || connection.ended.value) return Infinity;
  return Math.ceil((deadline + delay - tickingNow()) / 1000);
});
const isOwnTime = computed(() => Boolean(shown.value && isSolving(shown.value)));
const stretchFrom = computed(() =>
  shown.value?.room.phase === "racing" ? shown.value.room.stretch_from : null,
);

export function Fuse() {
  const [from, deadline] = [stretchFrom.value, shown.value?.room.deadline];
  if (!from || !deadline) return null;
  const left = 1000 * secondsLeft.value;
  return (
    <div
      class="fuse"
      data-urgent={left <= URGENT_MS || undefined}
      style={{ "--left": left / (deadline - from) }}
    />
  );
}

computed(() => 1000 * secondsLeft.value <= URGENT_MS).subscribe((isUrgent) => {
  if (!isUrgent) return;
  announce(t("{time} left", { time: clockTime(1000 * secondsLeft.value) }));
  if (isOwnTime.value) playSound(CUES.warning);
});

secondsLeft.subscribe((seconds) => {
  if (seconds > 0 && seconds <= TICKED_S && isOwnTime.value && !isQuiet.value) playSound(tick(seconds));
});

stretchFrom.subscribe((from) => {
  const deadline = shown.value?.room.deadline;
  if (from && deadline && isOwnTime.value && !isQuiet.value)
    announce(t("Last stretch: you have {time}.", { time: clockTime(deadline - clock.now() + 999) }));
});

// The race's clock. It is worked out afresh from the server's time, never counted.

import "./clock.css";
import { classes } from "../../../lib/classes";
import { clockTime } from "../../../lib/format";
import { t } from "../../../lib/messages";
import { steady } from "../../../lib/steady";
import { challengeId, connection, shown } from "../state";
import { isQuiet } from "./quiet";
import { tickingNow } from "./ticks";

export const URGENT_MS = 30_000;

/** The time left is all that matters in a last stretch. A quiet race shows it only when it is nearly up. */
const face = steady(() => {
  const room = shown.value?.room;
  const { phase, starts_at: startsAt, deadline, solo, delay_ms: delay = 0 } = room ?? {};
  if (phase !== "racing" || !startsAt || (solo?.practice && !challengeId.value) || connection.ended.value)
    return null;
  const wait = startsAt + delay - tickingNow();
  const now = startsAt - Math.min(wait, 0);
  const isUrgent = (deadline ?? Infinity) - now < URGENT_MS;
  if (isQuiet.value && !isUrgent) return null;
  const time = deadline && clockTime(deadline - Math.max(now, room?.stretch_from ?? 0) + 999);
  const left = time ? t("{time} left", { time }) : "";
  if (isQuiet.value) return { figure: left, isUrgent };
  if (room?.stretch_from) return { figure: time, note: t("Last stretch"), isUrgent, isStretch: true };
  return {
    figure: clockTime(Math.min(now, deadline ?? now) - startsAt),
    note: delay && wait > 0 ? t("begins in {time}", { time: clockTime(wait + 999) }) : left,
    isUrgent,
  };
});

export function Clock() {
  const shownFace = face.value;
  return (
    shownFace && (
      <div class={classes("clock", shownFace.isUrgent && "urgent", shownFace.isStretch && "stretch")}>
        <span key={shownFace.isUrgent && shownFace.figure} role="timer">
          {shownFace.figure}
        </span>
        <small>{shownFace.note}</small>
      </div>
    )
  );
}

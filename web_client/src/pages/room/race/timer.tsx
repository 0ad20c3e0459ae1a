// The countdown and the race's clock. Both are worked out afresh from the server's time, never counted.

import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../../lib/classes";
import { clockTime } from "../../../lib/format";
import { t } from "../../../lib/messages";
import { animate, FALLING } from "../../../lib/motion";
import { announce } from "../../../lib/notices";
import { playSound } from "../../../lib/sound";
import { steady } from "../../../lib/steady";
import { connection, shown } from "../state";
import { isQuiet } from "./quiet";
import { tickingNow } from "./ticks";

export const URGENT_MS = 30_000;
/** Of a long wait for one's own start, only these last seconds sound. */
const COUNTED_S = 5;

/** The time left is all that matters in a last stretch. A quiet race shows it only when it is nearly up. */
const face = steady(() => {
  const room = shown.value?.room;
  const { phase, starts_at: startsAt, deadline, solo, delay_ms: delay = 0 } = room ?? {};
  if (phase !== "racing" || !startsAt || (solo?.practice && !solo.ghost) || connection.ended.value)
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

const count = steady(() => {
  if (!shown.value) return null;
  const { room, racers, you, drawing } = shown.value;
  const ownStart = racers[you ?? ""]?.starts_at;
  const isCounting = room.phase === "countdown" || (ownStart && room.phase === "racing" && !drawing);
  if (!isCounting || !room.starts_at) return null;
  const wait = (ownStart ?? room.starts_at) + (room.delay_ms ?? 0) - tickingNow();
  const seconds = Math.max(1, Math.ceil(wait / 1000));
  return { seconds, sounds: !ownStart || seconds <= COUNTED_S };
});

export function Countdown() {
  const { seconds, sounds } = count.value ?? {};
  const digit = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!sounds || !digit.current) return;
    playSound("count");
    announce(String(seconds));
    animate(
      digit.current,
      { translate: ["0 -45%", "0 0"], opacity: [0, 1] },
      { duration: 180, easing: FALLING },
    );
  }, [seconds]);
  return (
    <div class="countdown">
      <span ref={digit}>{seconds}</span>
    </div>
  );
}

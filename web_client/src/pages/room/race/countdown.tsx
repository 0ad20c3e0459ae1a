// The countdown. It is worked out afresh from the server's time, never counted.

import { useLayoutEffect, useRef } from "preact/hooks";
import { animate, FALLING } from "../../../lib/motion";
import { announce } from "../../../lib/notices";
import { playSound } from "../../../lib/sound";
import { steady } from "../../../lib/steady";
import { shown } from "../state";
import { tickingNow } from "./ticks";

/** Of a long wait for one's own start, only these last seconds sound. */
const COUNTED_S = 5;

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
  return <div class="countdown">{seconds && <span ref={digit}>{seconds}</span>}</div>;
}

/** @import {RoomView} from "wire" */
import { byId, FALLING, h, prefersStillness } from "../../lib/dom.js";

const PEBBLES = 36;
const FALL_MS = 1500;

let celebratedRound = 0;

/**
 * A shower of pebbles in the players' colours, once for a round.
 * @param {RoomView} room
 */
export function celebrate({ round }) {
  if (round === celebratedRound || prefersStillness()) return;
  celebratedRound = round;
  const shower = h("div", { class: "shower", "aria-hidden": "true" });
  byId("play-area").append(shower);
  const falls = Array.from({ length: PEBBLES }, (_, index) => {
    const pebble = shower.appendChild(h("span"));
    pebble.style.cssText = `left: ${(100 * index) / PEBBLES}%; background: var(--tint-${index % 5})`;
    const frames = { top: ["-5%", "105%"], rotate: ["0deg", `${720 * Math.random() - 360}deg`] };
    return pebble.animate(frames, { duration: FALL_MS, delay: FALL_MS * Math.random(), easing: FALLING })
      .finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}

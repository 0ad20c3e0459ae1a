/** @import {ServerClock} from "../../net/clock.js" */
/** @import {Model} from "../../net/room_model.js" */
import { animate, byId, FALLING, h, setText } from "../../lib/dom.js";
import { clockTime } from "../../lib/format.js";
import { announce } from "../../ui/announcer.js";
import { playSound } from "../../ui/sound.js";

const URGENT_MS = 30_000;

/** The countdown and the race clock. Both are worked out afresh from the server's time, never counted. */
export class Timer {
  #digit = h("span");
  countdown = h("div", { class: "countdown" }, this.#digit);

  #elapsed = h("span", { role: "timer" });
  #left = h("small");
  #face = h("div", { class: "clock", hidden: true }, this.#elapsed, this.#left);
  #clock;
  /** @type {Model | null} */
  #model = null;

  /** @param {ServerClock} clock */
  constructor(clock) {
    this.#clock = clock;
    byId("bar-centre").append(this.#face);
    setInterval(() => this.#tick(), 100);
  }

  /** @param {Model | null} model */
  render(model) {
    this.#model = model;
    this.#tick();
  }

  #tick() {
    const { phase, starts_at: startsAt, deadline, solo, delay_ms: delay = 0 } = this.#model?.room ?? {};
    this.#face.hidden = phase !== "racing" || Boolean(solo?.practice && !solo.ghost);
    const ownStart = this.#model?.racers[this.#model.you ?? ""]?.starts_at;
    const counting = phase === "countdown" || (ownStart && phase === "racing" && !this.#model?.drawing);
    if (!counting) this.#digit.textContent = "";
    if (!startsAt) return;
    const now = Math.max(this.#clock.now() - delay, phase === "racing" ? startsAt : 0);
    const seconds = Math.max(1, Math.ceil(((ownStart ?? startsAt) - now) / 1000));
    const digit = String(seconds);
    const ticks = counting && digit !== this.#digit.textContent;
    if (ticks) this.#digit.textContent = digit;
    if (ticks && (!ownStart || seconds <= 5)) {
      playSound("count");
      announce(digit);
      animate(
        this.#digit,
        { translate: ["0 -45%", "0 0"], opacity: [0, 1] },
        { duration: 180, easing: FALLING },
      );
    }
    setText(this.#elapsed, clockTime(Math.min(now, deadline ?? now) - startsAt));
    const wait = delay && startsAt + delay - this.#clock.now();
    const left = deadline ? `${clockTime(deadline - now + 999)} left` : "";
    setText(this.#left, wait > 0 ? `begins in ${clockTime(wait + 999)}` : left);
    const urgent = phase === "racing" && (deadline ?? Infinity) - now < URGENT_MS;
    if (urgent && !this.#face.classList.contains("urgent")) announce(this.#left.textContent);
    this.#face.classList.toggle("urgent", urgent);
  }
}

/** @import {QuickRoom} from "wire" */
/** @import {Model} from "../../net/room_model.js" */
/** @import {Refusal} from "../../net/api.js" */
import { byId, h, setText } from "../../lib/dom.js";
import { addStyles } from "../../lib/styles.js";
import { api } from "../../net/api.js";
import { hasOutcome } from "../../net/room_model.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";

const GATHERING_EVERY_MS = 400;
const STARTED_EVERY_MS = 3000;
const STARTING = "The race starts by itself in a moment…";

/** A room that the queue made: it starts by itself, and leads back to the queue. */
export class QuickRace {
  #code;
  #seated = false;
  #again = h("a", { id: "race-again", class: "button primary large", href: "/quick" });
  #status = h("p", { role: "status" }, STARTING);
  #gathering = h(
    "section",
    { id: "gathering", class: "card stack" },
    h("h2", {}, "Quick race"),
    this.#status,
  );
  #waiting = h("p", { id: "waiting", class: "notice", role: "status", hidden: true });

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
    addStyles("quick-room");
    byId("room").toggleAttribute("data-quick", true);
    byId("players").before(this.#gathering);
    byId("rematch").before(this.#again);
    byId("racers").after(this.#waiting);
    if (!byId("room").dataset.mode) this.#attend();
  }

  /** @param {Model} shown After the rest of the page has drawn it. */
  render(shown) {
    this.#gathering.hidden = shown.room.phase !== "lobby";
    this.#seated = Boolean(shown.racers[shown.you ?? ""] ?? shown.me?.racing);
    setText(this.#again, this.#seated ? "Race again" : "Quick race");
    this.#again.search = this.#seated ? "again" : "";
    const offered = hasOutcome(shown);
    if (offered && this.#again.hidden) guardAgainstStrayTaps(this.#again);
    this.#again.hidden = !offered;
  }

  async #attend() {
    let pause = STARTED_EVERY_MS;
    try {
      /** @type {QuickRoom} */
      const { state, waiting } = await api(`/queue/rooms/${this.#code}`, {});
      if (state === "off") return location.replace("/quick?missed");
      if (state === "watching")
        return setText(this.#status, "You are watching. The race starts once its racers are here.");
      // Someone who only watches has no next round to be told of.
      if (state === "started" && !this.#seated) return;
      if (state === "gathering") pause = GATHERING_EVERY_MS;
      const who = waiting === 1 ? "Someone is" : `${waiting} people are`;
      setText(this.#status, STARTING);
      setText(this.#waiting, `${who} waiting for a quick race, and can meet you for the next round.`);
      this.#waiting.hidden = !waiting || state !== "started";
    } catch (error) {
      const { code, message } = /** @type {Refusal} */ (error);
      if (code === "not-found" || code === "no-identity") return;
      setText(this.#status, message);
      this.#waiting.hidden = true;
    }
    setTimeout(() => this.#attend(), pause);
  }
}

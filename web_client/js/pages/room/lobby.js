/** @import {Configure, Person} from "wire" */
/** @import {Model, Send} from "../../net/room_model.js" */

import { button, byId, h, keyedList, setText } from "../../lib/dom.js";
import { counted, isolated } from "../../lib/format.js";
import { choosesToShow } from "../../net/room_model.js";
import { confirmed } from "../../ui/dialogs.js";
import { nameTag, reportable, tinted } from "../../ui/person.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";

/** Who is here, who is ready, and the buttons that get a race going. */
export class Lobby {
  #ready = byId("ready");
  #start = byId("start");
  #showPeople;

  /**
   * @param {Send} send
   * @param {() => boolean} startsLater True if something else has to reach the room first, and will start it.
   */
  constructor(send, startsLater) {
    this.#ready.onclick = () => send({ type: "ready", ready: this.#ready.ariaPressed !== "true" });
    // With none in stock, a fresh chart takes some seconds.
    this.#start.onclick = () =>
      !startsLater() &&
      send({ type: "start" }) &&
      setText(byId("lobby-hint"), "Getting the chart. A large one can take a minute…");
    this.#showPeople = keyedList(byId("people"), (player) => personRow(player, send));
  }

  /** @param {Model} model */
  render(model) {
    const { room, me, hosting } = model;
    const racers = room.people.filter((person) => person.racing);
    const watchers = room.people.filter((person) => !person.racing);
    this.#showPeople([...racers, ...watchers].map((person) => [person.id, { person, model }]));
    setText(byId("players-title"), racers.length ? counted(racers.length, "racer") : "No racers yet");
    setText(byId("watchers"), room.spectators ? `${room.spectators} watching` : "");

    this.#ready.hidden = !me?.racing || Boolean(room.managed);
    this.#ready.ariaPressed = String(Boolean(me?.ready));
    const canStart = hosting && room.phase === "lobby";
    if (canStart && this.#start.hidden) guardAgainstStrayTaps(this.#start);
    this.#start.hidden = !canStart;
    byId("lobby-actions").hidden = this.#ready.hidden && this.#start.hidden;
    const readiness = `${racers.filter((racer) => racer.ready && racer.online).length} of ${racers.length} ready.`;
    const next = hosting ? "The race begins when you say so." : "The host begins the race.";
    const hint = room.managed ? "The race starts by itself." : `${readiness} ${next}`;
    setText(byId("lobby-hint"), racers.length ? hint : "");

    byId("last-round").hidden = !room.last_results.length;
  }
}

/**
 * @param {string} player
 * @param {string} name
 * @param {Send} send
 */
export async function removePlayer(player, name, send) {
  if (await confirmed(`Remove ${isolated(name)}?`, "They cannot come back into this room.", "Remove")) {
    send({ type: "remove", player });
  }
}

/**
 * @param {string} player
 * @param {Send} send
 */
function personRow(player, send) {
  const name = nameTag();
  const role = h("span", { class: "tag" });
  const state = h("span", { class: "tag" });
  const hostButtons = [
    button({ class: "link" }, () => send({ type: "hand_over", player }), "Make host"),
    button({ class: "link" }, () => removePlayer(player, name.textContent, send), "Remove"),
  ];
  const dismiss = h("button", { type: "button", class: "link" }, "Remove");
  const element = h(
    "li",
    {},
    h("span", { class: "pebble" }),
    name,
    role,
    h("span", { class: "gap" }),
    ...hostButtons,
    dismiss,
    state,
  );
  return {
    element: tinted(element, player),
    /** @param {{person: Person, model: Model}} item */
    update({ person, model }) {
      setText(name, person.name);
      reportable(name, player !== model.you && { player });
      setText(
        role,
        [
          person.bot && "computer",
          player === model.you && "you",
          player === model.room.host && "host",
          choosesToShow(model) && person.racing && model.room.showing?.includes(player) && "shows board",
        ]
          .filter(Boolean)
          .join(", "),
      );
      setText(state, !person.online ? "away" : !person.racing ? "watching" : person.ready ? "✓ ready" : "");
      role.hidden = !role.textContent;
      state.hidden = !state.textContent;
      state.classList.toggle("is-ready", person.online && person.ready);
      element.classList.toggle("away", !person.online);
      element.classList.toggle("always-ready", Boolean(person.bot));
      for (const hostButton of hostButtons)
        hostButton.hidden = !model.hosting || player === model.you || Boolean(person.bot);
      const others = model.room.people.filter((other) => other.bot && other !== person);
      const bots = /** @type {Configure["bots"]} */ (others.map((other) => other.level));
      dismiss.hidden = !model.hosting || !person.bot;
      dismiss.onclick = () => send({ type: "configure", bots });
    },
  };
}

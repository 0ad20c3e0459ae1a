/** @import {Model, Send} from "../../net/room_model.js" */
import { byId, setText } from "../../lib/dom.js";
import { prefs } from "../../lib/storage.js";

/** The form by which a visitor takes a seat. */
export class JoinForm {
  #form = byId("join", HTMLFormElement);
  #name = byId("name", HTMLInputElement);
  #onlyWatching;
  /** @type {Parameters<Send>[0] | null} */
  #unsent = null;
  #send;

  /**
   * @param {Send} send
   * @param {boolean} onlyWatching The visitor came by the spectator link.
   */
  constructor(send, onlyWatching) {
    this.#send = send;
    this.#onlyWatching = onlyWatching;
    this.#name.value = prefs.load().name;
    byId("only-watch").hidden = onlyWatching;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      const racing = !onlyWatching && event.submitter?.id !== "only-watch";
      prefs.save({ name: this.#name.value });
      send({ type: "join", name: this.#name.value, racing });
    };
    // Someone who has just made the room, and has played before, need not say their name again.
    if (location.hash === "#new") {
      history.replaceState(null, "", location.pathname);
      if (this.#name.value) this.#unsent = { type: "join", name: this.#name.value };
    }
  }

  /**
   * @param {Model} model
   * @param {string} billing
   */
  render({ me, room }, billing) {
    if (this.#unsent) this.#send(this.#unsent);
    this.#unsent = null;
    // In a race the board comes first, and the form waits beside it.
    const neighbour = byId(room.phase === "lobby" ? "players" : "chat");
    if (this.#form.nextElementSibling !== neighbour) neighbour.before(this.#form);
    const appearing = this.#form.hidden && !me;
    const leavingFocus = me && this.#form.contains(document.activeElement);
    this.#form.hidden = Boolean(me);
    // After the lobby has shown its buttons.
    if (leavingFocus) queueMicrotask(() => byId("ready").focus({ preventScroll: true }));
    const title = room.phase === "lobby" ? "Take a seat" : "Take a seat for the next round";
    setText(byId("join-title"), this.#onlyWatching ? "Want to chat?" : title);
    const host = room.people.find((person) => person.id === room.host);
    setText(byId("join-about"), `${billing}${host ? `, hosted by \u2068${host.name}\u2069` : ""}.`);
    if (me) this.refuse("");
    if (appearing && room.phase === "lobby" && !this.#onlyWatching) this.#name.focus();
  }

  /** @param {string} why */
  refuse(why) {
    setText(byId("join-error"), why);
  }
}

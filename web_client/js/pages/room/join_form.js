/** @import {Model, Send} from "../../net/room_model.js" */

import { byId, setText } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { NameField, ownName } from "../../ui/name_field.js";

/** The form by which a visitor takes a seat, or gives a name to watch under. */
export class JoinForm {
  #form = byId("join", HTMLFormElement);
  #name = byId("name", HTMLInputElement);
  #field = new NameField(this.#name);
  #onlyWatching;
  /** Someone who has just made the room, and has a name, need not give it again. */
  #joinsAtOnce = location.hash === "#new";
  #send;

  /**
   * @param {Send} send
   * @param {boolean} onlyWatching The visitor came by the spectator link.
   */
  constructor(send, onlyWatching) {
    this.#send = send;
    this.#onlyWatching = onlyWatching;
    this.#field.refresh();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      const pressed = event.submitter?.id;
      this.#join(onlyWatching ? pressed === "race-instead" : pressed !== "only-watch");
    };
    if (this.#joinsAtOnce) history.replaceState(null, "", location.pathname);
  }

  /** @param {boolean} racing */
  async #join(racing) {
    const name = await this.#field.read();
    // The room says what is wrong with a name, so the profile's refusal of it needs no word.
    if (name && this.#send({ type: "join", name, racing }) && this.#field.edited)
      api("/me", { name }).catch(() => {});
  }

  /**
   * @param {Model} model
   * @param {string} billing
   */
  render({ me, room }, billing) {
    if (this.#joinsAtOnce)
      ownName().then(
        (name) => name && this.#send({ type: "join", name }),
        () => {},
      );
    this.#joinsAtOnce = false;
    // In a race the board comes first, and the form waits beside it.
    const neighbour = byId(room.phase === "lobby" ? "players" : "chat");
    if (this.#form.nextElementSibling !== neighbour) neighbour.before(this.#form);
    const appearing = this.#form.hidden && !me;
    const leavingFocus = me && this.#form.contains(document.activeElement);
    this.#form.hidden = Boolean(me);
    // After the lobby has shown its buttons.
    if (leavingFocus) queueMicrotask(() => byId("ready").focus({ preventScroll: true }));
    const title = room.phase === "lobby" ? "Take a seat" : "Take a seat for the next round";
    const noSeats = this.#onlyWatching || Boolean(room.managed);
    byId("only-watch").hidden = noSeats;
    setText(byId("join-now"), this.#onlyWatching ? "Watch and chat" : "Join");
    byId("race-instead").hidden = !this.#onlyWatching || Boolean(room.managed || room.solo);
    setText(byId("race-instead"), room.phase === "lobby" ? "Take a seat instead" : title);
    setText(byId("join-title"), noSeats ? "Want to chat?" : title);
    const host = room.people.find((person) => person.id === room.host);
    const asks = room.phase === "racing" && room.options.visibility === "chosen";
    const why = asks ? " With a name, the racers know who would like to see their boards." : "";
    setText(byId("join-about"), `${billing}${host ? `, hosted by ${isolated(host.name)}` : ""}.${why}`);
    if (me) this.refuse("");
    if (appearing && room.phase === "lobby" && !this.#onlyWatching) this.#name.focus();
  }

  /** @param {string} why */
  refuse(why) {
    setText(byId("join-error"), why);
  }
}

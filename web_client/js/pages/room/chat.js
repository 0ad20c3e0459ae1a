/** @import {ChatLine} from "wire" */
/** @import {Model, Send} from "../../net/room_model.js" */
import { byId, h, keyedList, setText } from "../../lib/dom.js";
import { mutes, setMuted } from "../../lib/mutes.js";
import { nameTag, reportable } from "../../ui/person.js";

export class Chat {
  #log = byId("chat-log");
  #form = byId("chat-form", HTMLFormElement);
  #text = byId("chat-text", HTMLInputElement);
  #switch = byId("chat-switch");
  #unmute = byId("chat-unmute");
  #lastSent = "";
  #muted = mutes.load().players;
  /** @type {Model | null} */
  #model = null;
  #showLines = keyedList(this.#log, () => {
    const [name, text] = [nameTag(), h("bdi")];
    let powers = "";
    return {
      element: h("p", {}, name, text),
      /** @param {ChatLine} line */
      update: (line) => {
        setText(name, line.name);
        setText(text, line.text);
        const [isOwn, canDelete] = [line.player === this.#model?.you, this.#model?.hosting];
        if (powers === `${isOwn} ${canDelete}`) return;
        powers = `${isOwn} ${canDelete}`;
        reportable(name, (canDelete || !isOwn) && { player: line.player, line: line.id, isOwn, canDelete });
      },
    };
  });

  /**
   * @param {Send} send
   * @param {() => boolean | undefined} toTeam
   */
  constructor(send, toTeam) {
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#lastSent = this.#text.value;
      if (send({ type: "chat", text: this.#lastSent, team: toTeam() ?? false })) this.#text.value = "";
    };
    this.#switch.onclick = (event) =>
      event.detail > 1 || send({ type: "allow_chat", allowed: !this.#model?.room.options.chat });
    this.#unmute.onclick = () =>
      setMuted(this.#muted.filter((player) => !this.#model?.chat.some((line) => line.player === player)));
    addEventListener("delete-line", (event) =>
      send({ type: "delete_line", line: /** @type {CustomEvent} */ (event).detail }),
    );
    addEventListener("storage", () => {
      this.#muted = mutes.load().players;
      if (this.#model) this.render(this.#model);
    });
  }

  /** @param {Model} model */
  render(model) {
    this.#model = model;
    const { chat, me, hosting, room, boards } = model;
    const heard = chat.filter((line) => !this.#muted.includes(line.player));
    const [isOn, hidden] = [room.options.chat, chat.length - heard.length];
    const log = this.#log;
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 24;
    byId("chat").hidden = false;
    this.#showLines(heard.map((line) => [String(line.id), line]));
    if (atEnd) log.scrollTop = log.scrollHeight;
    this.#form.hidden = !me || !isOn;
    this.#switch.hidden = !hosting;
    setText(this.#switch, isOn ? "Turn chat off" : "Turn chat on");
    this.#unmute.hidden = !hidden;
    setText(this.#unmute, `${hidden} muted ${hidden > 1 ? "lines" : "line"}: unmute`);
    const held =
      me && room.phase === "racing" && room.options.visibility !== "open" && Object.keys(boards).length;
    const hint = held ? "You can see boards, so racers read your lines when they finish." : "";
    setText(byId("chat-hint"), isOn ? hint : "The host has turned chat off.");
  }

  /** Gives a refused line back, so that it need not be typed again. */
  restore() {
    this.#text.value ||= this.#lastSent;
  }
}

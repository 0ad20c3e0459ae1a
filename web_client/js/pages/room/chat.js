/** @import {ChatLine} from "wire" */
/** @import {Model, Send} from "../../net/room_model.js" */
import { byId, h, keyedList, setText } from "../../lib/dom.js";
import { nameTag } from "../../ui/person.js";

export class Chat {
  #log = byId("chat-log");
  #form = byId("chat-form", HTMLFormElement);
  #text = byId("chat-text", HTMLInputElement);
  #lastSent = "";
  #showLines = keyedList(this.#log, () => {
    const [name, text] = [nameTag(), h("bdi")];
    return {
      element: h("p", {}, name, text),
      /** @param {ChatLine} line */
      update(line) {
        setText(name, line.name);
        setText(text, line.text);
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
  }

  /** @param {Model} model */
  render({ chat, me, room, boards }) {
    const log = this.#log;
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 24;
    byId("chat").hidden = false;
    this.#showLines(chat.map((line) => [String(line.id), line]));
    if (atEnd) log.scrollTop = log.scrollHeight;
    this.#form.hidden = !me;
    const held =
      me && room.phase === "racing" && room.options.visibility !== "open" && Object.keys(boards).length;
    setText(byId("chat-hint"), held ? "You can see boards, so racers read your lines when they finish." : "");
  }

  /** Gives a refused line back, so that it need not be typed again. */
  restore() {
    this.#text.value ||= this.#lastSent;
  }
}

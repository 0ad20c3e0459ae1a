/** @import {ServerMessage, TeamNews} from "wire" */
/** @import {SvgBoard} from "../../board/board.js" */
/** @import {Model, Send} from "../../net/room_model.js" */
/** @import {RoomSocket} from "../../net/room_socket.js" */
/** @import {Teammate} from "./teammate_layer.js" */
import { button, byId, h, setRows, setText, svg } from "../../lib/dom.js";
import { addStyles } from "../../lib/styles.js";
import { isSolving } from "../../net/room_model.js";
import { announce } from "../../ui/announcer.js";
import { confirmed, toast } from "../../ui/dialogs.js";
import { nameTag, standingText, tinted } from "../../ui/person.js";
import { sidesOf, waitText } from "../../ui/sides.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";
import { nameList } from "../../ui/teams.js";
import { LineUp } from "./line_up.js";
import { SIGNS, TeammateLayer } from "./teammate_layer.js";

/** All that teams and head starts add to the room's page. A room without them never loads it. */
export class Teams {
  #socket;
  #send;
  /** @type {Model | null} */
  #model = null;
  /** @type {Pick<TeamNews, "chat" | "restart" | "authors">} */
  #news = { chat: [], restart: null, authors: [] };
  /** @type {Map<string, number | null>} */
  #cursors = new Map();
  /** @type {TeammateLayer | null} */
  #layer = null;
  #voteTimer = 0;
  #legend = h("p", { class: "legend" });
  #question = h("span");
  #agree = button({ class: "primary" }, () => this.#vote(true), "Agree");
  #decline = button({}, () => this.#vote(false));
  #ballot = h("p", { class: "ballot" }, this.#question, this.#agree, this.#decline);
  #strip = h("div", { id: "team-strip", hidden: true }, this.#legend, this.#ballot);
  #toTeam = h("input", { type: "checkbox" });
  #toTeamField = h("label", { class: "check", hidden: true }, this.#toTeam, " Only to my team");

  /**
   * @param {RoomSocket} socket
   * @param {Send} send
   */
  constructor(socket, send) {
    this.#socket = socket;
    this.#send = send;
    this.lineUp = new LineUp(send);
    addStyles("teams");
    byId("verdict").before(this.#strip);
    byId("chat-form").after(this.#toTeamField);
  }

  /** Whether a chat line is for the team alone. */
  get speaksToTeam() {
    return !this.#toTeamField.hidden && this.#toTeam.checked;
  }

  /** @param {Model} model */
  sides(model) {
    return sidesOf(model, this.#socket.clock.now());
  }

  /** @param {Model} model */
  waitText(model) {
    return waitText(model, this.#socket.clock.now());
  }

  /**
   * With the team's lines among the room's.
   * @param {Model} model
   */
  withChat(model) {
    const own = model.me?.team ? this.#news.chat : [];
    const marked = own.map((line) => ({ ...line, name: `${line.name} (to the team)` }));
    return { ...model, chat: [...model.chat, ...marked].sort((a, b) => a.id - b.id) };
  }

  /** @param {ServerMessage} message */
  receive(message) {
    const you = this.#model?.you ?? null;
    if (message.type === "cursor") this.#cursors.set(message.player, message.cell);
    if (message.type === "ack")
      for (const [slot] of message.changes) this.#news.authors[slot] = message.by ?? you;
    if (message.type === "team") this.#hear(message);
    this.#draw();
  }

  /**
   * @param {Model} model
   * @param {SvgBoard | null} view The player's own board, while they solve.
   */
  render(model, view) {
    const before = this.#model?.room;
    const { room, me } = model;
    this.#model = model;
    if (before?.round !== room.round) this.#cursors.clear();
    this.#toTeamField.hidden = !me?.team;
    // What is said during a race may give marks away. A line that is being typed keeps its audience.
    if (before?.phase !== room.phase && !byId("chat-text", HTMLInputElement).value)
      this.#toTeam.checked =
        room.phase === "racing" && room.people.some((p) => p !== me && p.team === me?.team);
    if (!view || !this.#teammates().length) this.#layer = null;
    else if (this.#layer?.view !== view)
      this.#layer = new TeammateLayer(view, (cell) =>
        this.#socket.send({ type: "point", round: room.round, cell }),
      );
    this.#draw();
  }

  /** False if the board is the player's alone, and needs nobody's consent. */
  askToRestart() {
    if (!this.#teammates().length) return false;
    const view = this.#layer?.view;
    if (view?.marks.every((mark, slot) => mark === view.drawing.given[slot])) {
      toast("The board has no marks to clear.");
      return true;
    }
    const [consent, action] = this.#teammates().some(({ here }) => here)
      ? ["Every teammate who is here has to agree.", "Ask the team"]
      : ["No teammate is here to ask.", "Restart"];
    const warning = `${consent} It cannot be undone, and the clock keeps running.`;
    confirmed("Clear your team's board?", warning, action).then((yes) => yes && this.#vote(true));
    return true;
  }

  /** @param {TeamNews} news */
  #hear(news) {
    const [before, model] = [this.#news, this.#model];
    this.#news = news;
    clearTimeout(this.#voteTimer);
    if (news.restart)
      this.#voteTimer = setTimeout(() => this.#draw(), news.restart.until - this.#socket.clock.now() + 50);
    if (!model || !isSolving(model)) return;
    const line = news.chat.at(-1);
    // On a phone the chat is out of sight, below the board.
    const unseen = byId("chat-log").getBoundingClientRect().bottom > innerHeight;
    if (line && line.id !== before.chat.at(-1)?.id && line.player !== model.you && unseen)
      toast(`${nameList([line.name])}: ${line.text}`);
    if (before.restart && !news.restart && this.#socket.clock.now() < before.restart.until)
      toast(news.authors.some(Boolean) ? "The restart is off." : "Your team restarted.");
  }

  /** @param {boolean} agree */
  #vote(agree) {
    if (this.#model) this.#send({ type: "restart", round: this.#model.room.round, agree });
  }

  /** @returns {(Teammate & {here: boolean})[]} The others on the player's board. */
  #teammates() {
    if (this.#model?.room.options.teams !== "shared") return [];
    const { racers, you } = this.#model;
    return Object.entries(racers)
      .filter(([, racer]) => racer.team === racers[you ?? ""]?.team)
      .map(([id, { name, online, status }], place) => ({
        id,
        name,
        sign: SIGNS[place % SIGNS.length],
        here: online && status === "solving",
      }))
      .filter(({ id }) => id !== you);
  }

  #draw() {
    this.#strip.hidden = !this.#layer;
    if (!this.#layer || !this.#model) return;
    const { racers, you } = this.#model;
    const teammates = this.#teammates();
    for (const { id, here } of teammates) if (!here) this.#cursors.delete(id);
    this.#layer.show(teammates, this.#news.authors, this.#cursors);

    const team = racers[you ?? ""].team;
    const coop = Object.values(racers).every((racer) => racer.team === team);
    const keys = teammates.map(({ id, name, sign, here }) => {
      const picture = svg(
        "svg",
        { viewBox: "-1.2 -1.2 2.4 2.4", "aria-hidden": "true" },
        svg("path", { d: sign }),
      );
      const absence = racers[id].status === "solving" ? "away" : standingText(racers[id]).toLowerCase();
      return h("span", {}, tinted(picture, id), nameTag(name), !here && ` (${absence})`);
    });
    setRows(this.#legend, [
      h("span", {}, coop ? "Co-op against the clock, with" : `Team ${team}, with`),
      ...keys,
    ]);

    const { restart } = this.#news;
    const agreed = restart && this.#socket.clock.now() < restart.until ? restart.players : [];
    const mine = agreed.includes(you ?? "");
    const appearing = this.#ballot.hidden && agreed.length > 0;
    this.#ballot.hidden = !agreed.length;
    this.#legend.hidden = agreed.length > 0;
    if (!agreed.length) return;
    const awaited = teammates.filter(({ id, here }) => here && !agreed.includes(id));
    const asking = `${nameList([racers[agreed[0]].name])} asks to restart.`;
    const waiting = awaited.length
      ? `Waiting for ${nameList(awaited.map(({ name }) => name))}.`
      : "Restart now?";
    setText(this.#question, mine ? waiting : asking);
    setText(this.#decline, mine ? "Cancel" : "Keep going");
    // Whoever was awaited may have gone, and then another agreement settles it.
    this.#agree.hidden = mine && awaited.length > 0;
    if (!appearing) return;
    announce(this.#question.textContent);
    guardAgainstStrayTaps(this.#agree);
  }
}

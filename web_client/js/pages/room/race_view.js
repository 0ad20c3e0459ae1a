/** @import {Catalogue, ServerMessage} from "wire" */
/** @import {Intent} from "../../input/intents.js" */
/** @import {Link} from "../../net/room_socket.js" */
/** @import {Model, Send} from "../../net/room_model.js" */

import { WatchedBoard } from "../../board/watched_board.js";
import { Desk } from "../../editor/editor.js";
import { Sheet } from "../../editor/pending_strokes.js";
import { showVerdict } from "../../editor/verdict.js";
import { byId, setText } from "../../lib/dom.js";
import { isSolving } from "../../net/room_model.js";
import { closeDialogs, toast } from "../../ui/dialogs.js";
import { rivals } from "../../ui/rivals.js";
import { showFeed } from "./feed.js";
import { askForHint } from "./hints.js";
import { visibilityText } from "./host_controls.js";
import { Timer } from "./timer.js";

// So that the view does not flick between two racers who are neck and neck.
const LEAD_TO_SWAP = 1.5;

/** The race: the countdown, then one's own desk or a followed racer's board, with the rivals beside it. */
export class Stage {
  #table = byId("table");
  #link;
  #send;
  #catalogue;
  #timer;
  #showRivals;
  /** @type {Model | null} */
  #model = null;
  /** @type {{sheet: Sheet, desk: Desk} | null} */
  #own = null;
  /** @type {string | null} */
  #chosen = null;
  /** @type {{player: string | null, board: WatchedBoard} | null} */
  #watched = null;

  /**
   * @param {Link} link
   * @param {Send} send
   * @param {Catalogue} catalogue
   */
  constructor(link, send, catalogue) {
    this.#link = link;
    this.#send = send;
    this.#catalogue = catalogue;
    this.#timer = new Timer(link.clock);
    byId("follow-leader").onclick = () => this.#follow(null);
    this.#showRivals = rivals(byId("rivals"), (player) => this.#follow(player));
  }

  /** @param {Model | null} model */
  render(model) {
    if (model?.room.round !== this.#model?.room.round) this.#own = this.#chosen = this.#watched = null;
    if (model && this.#model?.room.phase === "lobby" && model.room.phase !== "lobby") {
      closeDialogs();
      scrollTo(0, 0);
    }
    this.#model = model;
    this.#timer.render(model);
    if (!model || model.room.phase === "lobby") return this.#table.replaceChildren();

    const desk = isSolving(model) ? this.#own?.desk : null;
    const followed = isSolving(model) ? null : this.#followed(model);
    this.#link.racing = isSolving(model);
    this.#showRivals(model, followed);
    showFeed(model);
    byId("toolbar").hidden = !desk;
    byId("caption").hidden = !followed;
    if (desk) {
      if (this.#place(desk.view.element) && !document.activeElement?.matches("input")) desk.focus();
      desk.render();
    } else if (model.drawing) {
      this.#watch(model, model.drawing, followed);
    } else {
      this.#place(this.#timer.countdown);
      showVerdict(model.racers[model.you ?? ""] ? "Get ready." : "You are watching this round.");
    }
  }

  /** @param {ServerMessage} message Those about the racer's own seat are used. */
  hear(message) {
    const model = this.#model;
    if (message.type === "seat" && model?.drawing) {
      const { round, code, chart, solo } = model.room;
      const sheet = this.#own?.sheet ?? new Sheet(code, round, (stroke) => this.#link.send(stroke));
      const faults = this.#catalogue.genres.find((genre) => genre.id === chart.genre)?.faults ?? {};
      const ask = {
        drop: () => this.#send({ type: "drop", round }),
        hint: solo ? () => this.#model && askForHint(this.#model, this.#send) : undefined,
      };
      this.#own ??= { sheet, desk: new Desk(model.drawing, sheet, faults, ask) };
      sheet.sync(message);
    }
    if (!this.#own) return;
    const { sheet, desk } = this.#own;
    if (message.type === "ack") sheet.confirm(message);
    if (message.type === "hint") desk.showHint(message.step);
    if (message.type === "dropped") desk.showDrop(message.landing);
    if (message.type === "error" && sheet.refuse(message)) toast(message.message);
    this.render(model);
  }

  disconnect() {
    this.#own?.sheet.disconnect();
  }

  /** @param {Intent} intent */
  handle(intent) {
    if (this.#model && isSolving(this.#model)) return this.#own?.desk.handle(intent) ?? false;
    if (intent.type !== "back" || !this.#chosen) return false;
    this.#follow(null);
    return true;
  }

  /** @param {string | null} player */
  #follow(player) {
    this.#chosen = player;
    this.render(this.#model);
  }

  /** @param {Model} model */
  #followed({ boards, racers, you, room }) {
    const own = racers[you ?? ""] ? you : null;
    const fixed = [this.#chosen, own, room.phase === "finished" ? room.results[0]?.player : null];
    /** @param {string} player */
    const lead = (player) =>
      (racers[player].status === "solving" ? (boards[player].correct ?? racers[player].decided) : -1) +
      (player === this.#watched?.player ? LEAD_TO_SWAP : 0);
    const leader = Object.keys(boards).sort((a, b) => lead(b) - lead(a))[0];
    return fixed.find((player) => player && boards[player]) ?? leader ?? null;
  }

  /**
   * @param {Model} model
   * @param {NonNullable<Model["drawing"]>} drawing
   * @param {string | null} player
   */
  #watch({ boards, racers, room, you, me }, drawing, player) {
    if (this.#watched?.player !== player) this.#watched = { player, board: new WatchedBoard(drawing) };
    this.#place(this.#watched.board.element);
    if (player) {
      this.#watched.board.follow(boards[player], racers[player].status === "solved");
      setText(byId("followed"), player === you ? "Your board" : racers[player].name);
      byId("follow-leader").hidden = !this.#chosen || Boolean(racers[you ?? ""]) || room.phase !== "racing";
    } else if (!this.#own) {
      this.#watched.board.show(drawing.given);
    } else {
      // A rated race sends no boards until it ends, but a racer has their own.
      this.#watched.board.show(this.#own.sheet.board.marks);
    }
    const seat = me?.racing ? "You race in the next round." : me ? "" : "Join below for the next round.";
    const late = byId("room").dataset.mode ? "" : seat;
    showVerdict(
      room.phase === "racing" && !racers[you ?? ""] ? `${late} ${visibilityText(room.options)}.` : "",
    );
  }

  /**
   * True if it was not there before.
   * @param {Element} element
   */
  #place(element) {
    if (this.#table.firstChild === element) return false;
    this.#table.replaceChildren(element);
    return true;
  }
}

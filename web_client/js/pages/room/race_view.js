/** @import {Catalogue, ServerMessage} from "wire" */
/** @import {WatchedBoard} from "../../board/watched_board.js" */
/** @import {Intent} from "../../input/intents.js" */
/** @import {RoomSocket} from "../../net/room_socket.js" */
/** @import {Model, Send} from "../../net/room_model.js" */
/** @import {Teams} from "./teams.js" */

import { Editor } from "../../editor/editor.js";
import { loadGenreParts } from "../../editor/genre_parts.js";
import { PendingStrokes } from "../../editor/pending_strokes.js";
import { Verdict } from "../../editor/verdict.js";
import { keepAwake } from "../../lib/awake.js";
import { byId, setText } from "../../lib/dom.js";
import { hasOutcome, isSolving } from "../../net/room_model.js";
import { billingText } from "../../ui/billing.js";
import { closeDialogs, toast } from "../../ui/dialogs.js";
import { OnDemand } from "../../ui/on_demand.js";
import { shareDone } from "../../ui/ranking.js";
import { rivals } from "../../ui/rivals.js";
import { exposureText, watchingText } from "./race_summary.js";
import { Timer } from "./timer.js";

// So that the view does not flick between two racers who are neck and neck.
const LEAD_TO_SWAP = 0.05;
const FINISH_SHOWN_MS = 3500;

/** The race: the countdown, then one's own editor or a followed racer's board, with the rivals beside it. */
export class RaceView {
  /** @type {Teams | null} */
  teams = null;

  #table = byId("table");
  #elements = { toolbar: byId("toolbar"), verdict: byId("verdict") };
  #verdict = new Verdict(this.#elements.verdict);
  #renderAgain = () => this.render(this.#model);
  #watching = new OnDemand(
    "the racers' boards",
    () => import("../../board/watched_board.js"),
    this.#renderAgain,
  );
  #hints = new OnDemand("hints", () => import("./hints.js"), this.#renderAgain);
  #moveOn = 0;
  #socket;
  #send;
  #catalogue;
  #timer;
  #showRivals;
  /** @type {Model | null} */
  #model = null;
  /** @type {{strokes: PendingStrokes, editor: Editor} | null} */
  #own = null;
  /** @type {string | null} */
  #chosen = null;
  /** @type {{player: string | null, board: WatchedBoard} | null} */
  #watched = null;

  /**
   * @param {RoomSocket} socket
   * @param {Send} send
   * @param {Catalogue} catalogue
   */
  constructor(socket, send, catalogue) {
    this.#socket = socket;
    this.#send = send;
    this.#catalogue = catalogue;
    this.#timer = new Timer(socket.clock);
    byId("menu").onchange = this.#renderAgain;
    // Another tab may have changed a setting, or the trial.
    addEventListener("storage", ({ key }) => key?.includes("outbox") || this.#renderAgain());
    byId("follow-leader").onclick = () => this.#follow(null);
    byId("lift-stones").onclick = () => {
      this.#watched?.board.toggleLanding();
      this.#renderAgain();
    };
    this.#showRivals = rivals(byId("rivals"), (player) => this.#follow(player));
  }

  /** @param {Model | null} model */
  render(model) {
    if (model?.room.round !== this.#model?.room.round) this.#own = this.#chosen = this.#watched = null;
    const [before, phase] = [this.#model?.room, model?.room.phase];
    const wasWaiting = before && (before.phase === "lobby" || before.round !== model?.room.round);
    // Also at the start itself, for whatever was opened during the countdown.
    if ((wasWaiting && phase !== "lobby") || (before?.phase === "countdown" && phase === "racing")) {
      closeDialogs();
      scrollTo(0, 0);
    }
    // Where the stones land.
    if (this.#model && isSolving(this.#model) && model && !isSolving(model)) scrollTo(0, 0);
    this.#model = model;
    this.#timer.render(model);
    keepAwake(phase === "countdown" || phase === "racing");
    this.#hints.get(Boolean(model?.room.solo));
    if (model && model.room.chart.genre !== this.#catalogue.genres[0].id)
      loadGenreParts().catch(console.error);
    const editor = model && isSolving(model) && this.#own?.editor.ready ? this.#own.editor : null;
    if (model) this.teams?.render(model, editor?.view ?? null);
    if (!model || model.room.phase === "lobby") return this.#table.replaceChildren();

    const sides = this.teams?.sides(model) ?? model;
    const followed = isSolving(model) ? null : this.#followed(sides);
    byId("room").toggleAttribute("data-over", Boolean(model.racers[model.you ?? ""]) && hasOutcome(model));
    this.#socket.racing = isSolving(model);
    this.#showRivals(sides, followed);
    this.#elements.toolbar.hidden = !editor;
    byId("caption").hidden = !followed;
    if (editor || !model.racers[model.you ?? ""]) this.#watching.prefetch();
    if (editor) {
      if (this.#place(editor.view.element) && !document.activeElement?.matches("input")) editor.focus();
      editor.render();
    } else if (model.drawing && !isSolving(model)) {
      this.#watch(sides, model.drawing, followed);
    } else {
      this.#place(this.#timer.countdown);
      const what = `${billingText(model.room.chart, this.#catalogue)}${model.room.options.rated ? ", rated" : ""}`;
      const next = model.racers[model.you ?? ""]
        ? exposureText(model.room.options) || "Get ready."
        : "You are watching this round.";
      this.#verdict.show(`${what}. ${this.teams?.waitText(model) || next}`);
    }
  }

  /** @param {ServerMessage} message Those about the racer's own seat are used. */
  receive(message) {
    const model = this.#model;
    if (message.type === "seat" && model?.drawing) {
      const { round, code, chart, solo } = model.room;
      const strokes =
        this.#own?.strokes ?? new PendingStrokes(code, round, (stroke) => this.#socket.send(stroke));
      const faults = this.#catalogue.genres.find((genre) => genre.id === chart.genre)?.faults ?? {};
      const page = {
        drop: () => this.#send({ type: "drop", round }),
        hint: solo ? () => this.#model && this.#hints.get()?.askForHint(this.#model, this.#send) : undefined,
        ready: this.#renderAgain,
        askToRestart: () => this.teams?.askToRestart(),
        seat: { code, round, aids: model.room.options.aids !== false },
      };
      this.#own ??= { strokes, editor: new Editor(this.#elements, model.drawing, strokes, faults, page) };
      strokes.sync(message);
    }
    if (!this.#own) return;
    const { strokes, editor } = this.#own;
    if (message.type === "ack") strokes.confirm(message, (message.by ?? model?.you) !== model?.you);
    if (message.type === "ack" && message.by) editor.yieldTo(message.changes);
    if (message.type === "hint") editor.showHint(message);
    if (message.type === "dropped") editor.showDrop(message.landing);
    if (message.type === "error" && strokes.refuse(message)) toast(message.message);
    // A new seat has to be put on the page. All else changes only the editor, for as long as that is on show.
    if (message.type !== "seat" && model && isSolving(model) && editor.ready) editor.render();
    else this.render(model);
  }

  disconnect() {
    this.#own?.strokes.disconnect();
  }

  /** @param {Intent} intent */
  handle(intent) {
    if (this.#model && isSolving(this.#model)) return this.#own?.editor.handle(intent) ?? false;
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
  #followed(model) {
    const { boards, racers, you, room } = model;
    const own = racers[you ?? ""] ? you : null;
    const fixed = [
      this.#chosen,
      own,
      room.phase === "finished" ? room.results[0]?.player : this.#finishing(room),
    ];
    /** @param {string} player */
    const lead = (player) =>
      (racers[player].status === "solving" ? shareDone(model, player) : -1) +
      (player === this.#watched?.player ? LEAD_TO_SWAP : 0);
    const leader = Object.keys(boards).sort((a, b) => lead(b) - lead(a))[0];
    return fixed.find((player) => player && boards[player]) ?? leader ?? null;
  }

  /**
   * Someone who has only just finished, so that their last drop is seen.
   * @param {Model["room"]} room
   */
  #finishing({ results, starts_at: startsAt, delay_ms: delay = 0 }) {
    const since = this.#socket.clock.now() - delay - (startsAt ?? 0) - FINISH_SHOWN_MS;
    const latest = results.find((result) => (result.time_ms ?? 0) > since);
    // The others may be thinking, and then no update comes to move the view on.
    clearTimeout(this.#moveOn);
    if (latest) this.#moveOn = setTimeout(this.#renderAgain, (latest.time_ms ?? 0) - since + 1);
    return latest?.player;
  }

  /**
   * @param {Model} model
   * @param {NonNullable<Model["drawing"]>} drawing
   * @param {string | null} player
   */
  #watch(model, drawing, player) {
    const { boards, racers, room, you, me } = model;
    const watching = this.#watching.get();
    if (!watching) return this.#table.replaceChildren();
    if (this.#watched?.player !== player)
      this.#watched = { player, board: new watching.WatchedBoard(drawing) };
    this.#place(this.#watched.board.element);
    if (player) {
      this.#watched.board.follow(boards[player], racers[player].status === "solved");
      byId("lift-stones").hidden = !this.#watched.board.hasLanded;
      setText(byId("lift-stones"), this.#watched.board.dropped ? "Lift the stones" : "Drop the stones");
      setText(
        byId("followed"),
        player === you && room.options.teams !== "shared" ? "Your board" : racers[player].name,
      );
      byId("follow-leader").hidden = !this.#chosen || Boolean(racers[you ?? ""]) || room.phase !== "racing";
    } else if (!this.#own) {
      this.#watched.board.show(drawing.given);
    } else {
      // Where no boards are sent, a racer still has their own.
      this.#watched.board.show(this.#own.strokes.board.marks);
    }
    const seat = me?.racing ? "You race in the next round." : me ? "" : "Join below for the next round.";
    const late = byId("room").dataset.mode || room.managed ? "" : seat;
    const own = racers[you ?? ""];
    const onlyChosen = own?.status === "gave-up" && room.options.visibility === "chosen";
    const words = own ? (onlyChosen ? watchingText(model) : "") : `${watchingText(model)} ${late}`;
    this.#verdict.show(room.phase === "racing" ? words : "");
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

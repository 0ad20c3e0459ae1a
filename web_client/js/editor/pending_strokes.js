/** @import {Ack, Fault, OwnSeat, Refused, Stroke} from "wire" */
/** @import {Action, Board, Changes} from "./history.js" */
import { stored } from "../lib/storage.js";
import { after, effectOf } from "./history.js";

/** The racer's own marks: what the server has confirmed, and on top of it the strokes still on their way. */
export class PendingStrokes {
  /** @type {Board} */
  board = { marks: [], undo: [], redo: [] };

  #confirmed = this.board;
  /** @type {Fault[]} */
  #faults = [];
  /** @type {Required<Stroke>[]} */
  #pending;
  #outbox;
  #round;
  #send;
  #synced = false;
  // A new pen for each page load, so that a duplicated tab never reuses a number.
  #pen = newPen();
  #seq = 0;

  /**
   * @param {string} code
   * @param {number} round
   * @param {(stroke: Stroke) => void} send
   */
  constructor(code, round, send) {
    this.#round = round;
    this.#send = send;
    this.#outbox = stored("sessionStorage", `outbox.${code}`, {
      strokes: /** @type {Required<Stroke>[]} */ ([]),
    });
    this.#pending = this.#outbox.load().strokes.filter((stroke) => stroke.round === round);
  }

  /** The server's verdict, for as long as it is about the marks on show. */
  get faults() {
    return this.#pending.length ? [] : this.#faults;
  }

  /**
   * @param {Action} action
   * @param {Changes} [wanted]
   */
  write(action, wanted = []) {
    const effect = effectOf(this.board, action, wanted);
    if (!effect.length) return;
    this.#post(action, action === "mark" ? effect : []);
    this.#reconcile();
  }

  /** @param {OwnSeat} seat Comes with every new connection. */
  sync(seat) {
    this.#confirmed = seat.board;
    this.#faults = seat.faults;
    this.#pending = this.#pending.filter((stroke) => stroke.seq > (seat.pens[stroke.pen] ?? 0));
    this.#synced = true;
    for (const stroke of this.#pending) this.#send(stroke);
    this.#reconcile();
  }

  disconnect() {
    this.#synced = false;
  }

  /** @param {Ack} ack Also comes for the racer's other tabs. */
  confirm(ack) {
    this.#confirmed = after(this.#confirmed, ack.action, ack.changes);
    this.#faults = ack.faults;
    this.#pending = this.#pending.filter((stroke) => stroke.pen !== ack.pen || stroke.seq > ack.seq);
    this.#reconcile();
  }

  /**
   * A refusal breaks the numbering, so all later strokes of that pen fail too.
   * @param {Refused} refusal
   * @returns {boolean} Whether strokes were given up.
   */
  refuse(refusal) {
    const failed = this.#pending.filter((stroke) => stroke.pen === refusal.pen);
    if (!failed.length) return false;
    this.#pending = this.#pending.filter((stroke) => stroke.pen !== refusal.pen);
    this.#pen = newPen();
    this.#seq = 0;
    const worthAnotherTry = refusal.code === "out-of-order";
    if (worthAnotherTry) for (const stroke of failed) this.#post(stroke.action, stroke.changes);
    this.#reconcile();
    return !worthAnotherTry;
  }

  /**
   * @param {Action} action
   * @param {Changes} changes
   */
  #post(action, changes) {
    /** @type {Required<Stroke>} */
    const stroke = { type: "stroke", round: this.#round, pen: this.#pen, seq: ++this.#seq, action, changes };
    this.#pending.push(stroke);
    if (this.#synced) this.#send(stroke);
  }

  #reconcile() {
    this.board = this.#pending.reduce(
      (board, { action, changes }) => after(board, action, effectOf(board, action, changes)),
      this.#confirmed,
    );
    this.#outbox.save({ strokes: this.#pending });
  }
}

function newPen() {
  // Not `randomUUID`, which only secure contexts have.
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(6))));
}

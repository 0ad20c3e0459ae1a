import { signal } from "@preact/signals";
import type { Ack, Fault, OwnSeat, Refused, Stroke } from "wire";
import {
  type Action,
  after,
  afterTeammate,
  type Board,
  type Changes,
  effectOf,
  type Strokes,
} from "./history";
import { Outbox } from "./outbox";

/** The racer's own marks: what the server has confirmed, and on top of it the strokes still on their way. */
export class PendingStrokes implements Strokes {
  #confirmed: Board = { marks: [], undo: [], redo: [] };
  #shown = signal({ board: this.#confirmed, faults: [] as Fault[] });
  #faults: Fault[] = [];
  #pending: Required<Stroke>[] = [];
  #outbox;
  #round;
  #send;
  #synced = false;
  // A new pen for each page load, so that a duplicated tab never reuses a number.
  #pen = newPen();
  #seq = 0;
  /** Of a shared board, as it is on show. */
  #version: number | undefined;
  /** What is left of a pending stroke that teammates have overtaken. */
  #remains = new WeakMap<Stroke, Changes>();
  /** From before this connection. What they do is known only once they are answered. */
  #resent: Stroke[] = [];

  constructor(code: string, round: number, send: (stroke: Stroke) => void) {
    this.#round = round;
    this.#send = send;
    this.#outbox = new Outbox(code, round);
  }

  get board() {
    return this.#shown.value.board;
  }

  /** The server's verdict, for as long as it is about the marks on show. */
  get faults() {
    return this.#shown.value.faults;
  }

  get isWaiting() {
    return this.#pending.length > 0;
  }

  /** @param own Whether the server is to skip the slots that a teammate has written since. */
  write(action: Action, wanted: Changes = [], own: boolean = false) {
    const effect = effectOf(this.board, action, wanted);
    if (!effect.length) return;
    const seen =
      this.#resent.find((stroke) => this.#pending.some((p) => p === stroke))?.seen ?? this.#version;
    // On a shared board, a mark that a teammate has made too becomes both of theirs.
    const agreed =
      seen === undefined ? [] : wanted.filter(([slot, value]) => value && this.board.marks[slot] === value);
    const changes = action === "mark" || seen !== undefined ? [...effect, ...agreed] : [];
    this.#post({ action, changes, own, seen });
    this.#reconcile();
  }

  /** @param seat Comes with every new connection. */
  sync(seat: OwnSeat) {
    this.#confirmed = seat.board;
    this.#faults = seat.faults;
    // Another tab's strokes keep their pen and number, so the server takes each once, whoever sends it.
    const others = this.#outbox.load().filter((stroke) => stroke.pen !== this.#pen);
    this.#pending = [...others, ...this.#pending.filter((stroke) => stroke.pen === this.#pen)];
    this.#forget((stroke) => stroke.seq <= (seat.pens[stroke.pen] ?? 0));
    this.#synced = true;
    [this.#version, this.#resent] = [seat.version ?? undefined, [...this.#pending]];
    for (const stroke of this.#pending) this.#send(stroke);
    this.#reconcile();
  }

  disconnect() {
    this.#synced = false;
  }

  /** @param ack Also comes for other tabs. */
  confirm(ack: Ack, byTeammate?: boolean) {
    this.#confirmed =
      byTeammate || ack.by
        ? afterTeammate(this.#confirmed, ack.changes)
        : after(this.#confirmed, ack.action, ack.changes);
    this.#faults = ack.faults;
    this.#version = ack.version;
    const theirs = new Map(ack.by ? ack.changes : []);
    for (const stroke of theirs.size ? this.#pending : []) {
      const changes = this.#remains.get(stroke) ?? stroke.changes;
      this.#remains.set(
        stroke,
        changes.filter(([slot]) => !theirs.has(slot)),
      );
    }
    this.#forget((stroke) => stroke.pen === ack.pen && stroke.seq <= ack.seq);
    this.#reconcile();
  }

  /**
   * A refusal breaks the numbering, so all later strokes of that pen fail too.
   * @returns Whether strokes were given up.
   */
  refuse(refusal: Refused): boolean {
    const own = refusal.pen === this.#pen;
    // Of the tabs that sent another's strokes, only the first to hear of it still finds them.
    const failed = (own ? this.#pending : this.#outbox.load()).filter((stroke) => stroke.pen === refusal.pen);
    for (const stroke of failed) this.#outbox.remove(stroke);
    this.#forget((stroke) => stroke.pen === refusal.pen);
    if (own) [this.#pen, this.#seq] = [newPen(), 0];
    const worthAnotherTry = refusal.code === "out-of-order";
    if (worthAnotherTry) for (const stroke of failed) this.#post(stroke);
    this.#reconcile();
    return failed.length > 0 && !worthAnotherTry;
  }

  #post({ action, changes, own, seen }: Pick<Stroke, "action" | "changes" | "own" | "seen">) {
    const stroke = {
      type: "stroke",
      round: this.#round,
      pen: this.#pen,
      seq: ++this.#seq,
      action,
      changes,
    } as Required<Stroke>;
    if (own) stroke.own = true;
    if (seen !== undefined) stroke.seen = seen;
    this.#pending.push(stroke);
    this.#outbox.add(stroke);
    if (this.#synced) this.#send(stroke);
  }

  #forget(done: (stroke: Required<Stroke>) => boolean) {
    for (const stroke of this.#pending.filter(done)) this.#outbox.remove(stroke);
    this.#pending = this.#pending.filter((stroke) => !done(stroke));
  }

  #reconcile() {
    const board = this.#pending.reduce((board, stroke) => {
      const changes = this.#remains.get(stroke) ?? stroke.changes;
      const effect = effectOf(board, stroke.action, changes);
      // An undo or a redo that says what it does takes back that stroke or none.
      const named = stroke.action !== "mark" && stroke.changes.length ? new Map(changes) : null;
      return named && !effect.some(([slot]) => named.has(slot)) ? board : after(board, stroke.action, effect);
    }, this.#confirmed);
    this.#shown.value = { board, faults: this.#pending.length ? [] : this.#faults };
  }
}

function newPen() {
  // Not `randomUUID`, which only secure contexts have.
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(6))));
}

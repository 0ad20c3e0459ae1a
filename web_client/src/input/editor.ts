import { batch, computed, effect, signal } from "@preact/signals";
import type { Drawing, Hint, Landing } from "wire";
import { SvgBoard } from "../board/board";
import { playedCells, UNDECIDED } from "../board/slots";
import { lazy } from "../lib/lazy";
import { t } from "../lib/messages";
import { announce } from "../lib/notices";
import type { Aids } from "./aids/aids";
import { watchPointer } from "./devices/pointer";
import { CellFocus } from "./gestures/cell_focus";
import { Gestures, writesDigits } from "./gestures/gestures";
import type { Intent } from "./intents";
import { editorState, type Line, put } from "./state";
import { type Action, type Changes, type Strokes, setTo, withChanges } from "./strokes/history";
import { countText } from "./words";

/** What the page hands its editor. */
export interface Host {
  /** The genre's sentence for each rule that can be broken. */
  faults: Record<string, string>;
  /** Asks the server, which answers through `showDrop`. False if it could not be asked. */
  drop: () => boolean;
  /** Likewise, through `showHint`. Without it there are no hints. */
  hint?: () => void;
  /** True while `hint` would only say why there is none, so it gets no button. */
  withholdsHints?: () => boolean;
  confirmRestart: () => Promise<boolean> | boolean;
  /** Without one there are no trials. `aids` is whether the room allows those of the local rules. */
  seat?: { code: string; round: number; aids: boolean };
}

/** All that a race needs after its first mark. */
const aidsChunk = lazy(() => import("./aids/aids"));

/** Where a racer solves: each gesture becomes a stroke, which is drawn before the server has it. */
export class Editor {
  readonly view;
  readonly state;
  readonly strokes;
  readonly host;

  #cells;
  #gestures;
  #aids: Aids | undefined;
  #aidsArrived: Promise<void> | undefined;
  /** Counts the changes to the gesture and the aids, which are no signals. */
  #changes = signal(0);
  #undecided = computed(() => this.view.slots.undecided(this.strokes.board.marks));

  constructor(drawing: Drawing, strokes: Strokes, host: Host) {
    this.view = new SvgBoard(drawing);
    this.state = editorState(drawing);
    this.strokes = strokes;
    this.host = host;
    this.#cells = new CellFocus(this.view);
    this.#gestures = new Gestures(this.view, this.#cells, this.state, {
      marks: () => strokes.board.marks,
      write: (changes) => this.write("mark", changes),
      ignored: (cell, kind) => this.#needAids((aids) => aids.explainIgnored(cell, kind)),
      edgeGesture: (secondary) => this.#aids?.edges?.gesture(secondary),
    });
    watchPointer(this.view, {
      begin: (secondary, hovers) => this.#press(secondary, hovers),
      extend: (from, to) => this.#gestures.drag(from, to),
      moved: () => this.redraw(),
      end: (keep) => this.#change(() => this.#gestures.end(keep)),
    });
  }

  /** Keeps the board and the state up to date, until the function that it gives is called. */
  show() {
    this.#fetchAids();
    return effect(() => this.#draw());
  }

  redraw() {
    this.#changes.value = this.#changes.peek() + 1;
  }

  get isOnTrial() {
    return this.state.isOnTrial.value;
  }

  /** The cells that are still to be decided. */
  get undecided() {
    return this.#undecided.value;
  }

  focus() {
    this.#cells.focus(this.#cells.cursor, false);
    this.#cells.light(null);
  }

  /** After a button has had the focus. */
  refocus() {
    this.#cells.focus(this.#cells.cursor, this.#cells.byKeys);
  }

  /** @param changes A teammate's, which a trial must not take back. */
  yieldTo(changes: Changes) {
    this.#withAids((aids) => aids.yieldTo(changes));
  }

  showDrop(landing: Landing) {
    this.#withAids((aids) => aids.showDrop(landing));
  }

  showHint(hint: Hint) {
    this.#withAids((aids) => aids.showHint(hint));
  }

  write(action: Action, changes?: Changes) {
    batch(() => {
      const before = this.strokes.board;
      this.strokes.write(action, changes);
      const after = this.strokes.board;
      // Just after a reload, a stroke can come before the trial that it belongs to.
      this.#withAids((aids) => aids.wrote(action, before, after));
    });
  }

  /** True if the intent was used. */
  handle(intent: Intent) {
    if (this.#aids?.edges?.handle(intent, this.#cells.cursor)) return true;
    const [tool, { marks }] = [this.state.tool.value, this.strokes.board];
    const wasUsed = this.#change(() => {
      const gestured = this.#gestures.handle(intent);
      if (!gestured && !this.#command(intent)) return false;
      if (this.#cells.byKeys && (gestured || intent.type === "zoom"))
        this.#aids?.zoom.reveal(this.#cells.cursor);
      return true;
    });
    const { label } = this.state.tool.value;
    if (label !== tool.label) announce(t("{label} tool.", { label }));
    if (this.strokes.board.marks !== marks && intent.type !== "discard")
      this.#withAids((aids) => aids.announceStroke(intent, this.#cells.cursor));
    return wasUsed;
  }

  #draw() {
    void this.#changes.value;
    const { view, state } = this;
    const { board, faults } = this.strokes;
    const { preview, openLine, looked } = this.#gestures;
    view.show(withChanges(board.marks, preview));
    view.element.classList.toggle("selecting", writesDigits(state.tool.value));
    state.canUndo.value = board.undo.length > 0;
    state.canRedo.value = board.redo.length > 0;
    if (faults.length && !this.#aids) aidsChunk.need();
    const aid = this.#aids?.draw(looked, this.#cells.cursor);
    this.#cells.relabel(aid?.remarks ?? {});
    if (openLine)
      this.#say({ text: t("Arrows draw, T swings the last piece, and Enter ends the line."), tone: "hint" });
    else this.#say(aid?.line ?? { text: countText(this.undecided.length, playedCells(view.drawing)) });
  }

  #say({ text, spoken = text, ...remark }: Line) {
    if (remark.tone && spoken && text !== this.state.text.peek()) announce(spoken);
    this.state.text.value = text;
    put(this.state.remark, remark);
  }

  #command(intent: Intent) {
    const { cursor } = this.#cells;
    switch (intent.type) {
      case "undo":
      case "redo":
        this.write(intent.type);
        break;
      case "fill":
        this.write("mark", setTo(this.view.slots.fillable(this.strokes.board.marks), this.view.drawing.fill));
        if (this.undecided.length) this.#needAids((aids) => aids.handle(intent, cursor));
        break;
      case "restart":
        this.#restart();
        break;
      case "drop":
        if (this.view.drawing.can_drop) this.#needAids((aids) => aids.handle(intent, cursor));
        break;
      case "zoom":
      case "toggle-zoom":
      case "trial":
      case "keep":
      case "discard":
      case "hint":
        this.#needAids((aids) => aids.handle(intent, cursor));
        break;
      default:
        return this.#aids?.handle(intent.type === "turn" ? { type: "next-fault" } : intent, cursor) ?? false;
    }
    return true;
  }

  async #restart() {
    if (!(await this.host.confirmRestart())) return;
    const { given } = this.view.drawing;
    const own = [...given.keys()].filter((slot) => !given[slot]);
    this.write("mark", setTo(own, UNDECIDED));
  }

  #press(secondary: boolean, hovers: boolean) {
    // Fallen stones lie over other cells than their own, so a touch only puts them back.
    const isMarking = !this.view.dropped;
    this.#change(() => {
      if (isMarking) this.#gestures.press(secondary, hovers);
      this.#aids?.lift();
    });
    return isMarking;
  }

  /** Draws once, afterwards. */
  #change<Result>(act: () => Result) {
    return batch(() => {
      this.redraw();
      return act();
    });
  }

  #fetchAids() {
    this.#aidsArrived ??= aidsChunk.prefetch().then((chunk) => {
      this.#aids = chunk && new chunk.Aids(this);
      this.redraw();
    });
    return this.#aidsArrived;
  }

  /** At once, or when they have arrived. */
  #withAids(use: (aids: Aids) => unknown) {
    const run = () => this.#change(() => this.#aids && use(this.#aids));
    if (this.#aids) run();
    else this.#fetchAids().then(run);
  }

  /** For what the player has asked for, who is told if it cannot be had. */
  #needAids(use: (aids: Aids) => unknown) {
    aidsChunk.need();
    this.#withAids(use);
  }
}

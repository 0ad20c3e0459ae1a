import type { Drawing, Hint, Landing } from "wire";
import { SvgBoard } from "../board/board";
import { playedCells, UNDECIDED } from "../board/slots";
import type { Intent } from "../input/intents";
import { watchPointer } from "../input/pointer";
import { prefs, storedNames } from "../lib/storage";
import { announce } from "../ui/announcer";
import { confirmed } from "../ui/dialogs";
import { OnDemand } from "../ui/on_demand";
import type { Aids } from "./aids";
import { CellFocus } from "./cell_focus";
import { describeMarks } from "./describe";
import { loadGenreParts } from "./genre_parts";
import { Gestures, writesDigits } from "./gestures";
import type { Action, Changes } from "./history";
import { withChanges } from "./history";
import type { PendingStrokes } from "./pending_strokes";
import { setTo } from "./shade_gesture";
import { toolbar } from "./toolbar";
import { Verdict } from "./verdict";

const OPEN_LINE_HELP = "Arrows draw, T swings the last piece, and Enter ends the line.";

/** Where a racer solves: each gesture becomes a stroke, which is drawn before the server has it. */
export class Editor {
  #strokes;
  #cells;
  #zoom;
  #gestures;
  #showTools;
  #verdict;
  #aids;
  #page;
  #hadTrial;

  /** @param elements The caller places `view.element` itself. */
  constructor(
    elements: { toolbar: HTMLElement; verdict: HTMLElement },
    drawing: Drawing,
    strokes: Pick<PendingStrokes, "board" | "faults" | "write">,
    faultTexts: Record<string, string>,
    page: {
      drop: () => boolean;
      hint?: () => void;
      ready: () => void;
      untimed?: boolean;
      askToRestart?: () => boolean | undefined;
      seat?: { code: string; round: number; aids: boolean };
    },
  ) {
    this.view = new SvgBoard(drawing);
    this.#strokes = strokes;
    this.#page = page;
    this.#hadTrial = storedNames(`trial.${page.seat?.code}`).length > 0;
    this.#cells = new CellFocus(this.view);
    this.#zoom = new OnDemand(
      "the zoom",
      async () => new (await import("./zoom")).Zoom(this.view, elements.toolbar),
      () => {},
    );
    this.#gestures = new Gestures(
      this.view,
      this.#cells,
      () => strokes.board.marks,
      (changes) => this.#write("mark", changes),
      (cell, kind) => this.#withAids((aids) => aids.explainIgnored(cell, kind)),
    );
    /** @param intent From the button under the board, which may go and take the focus with it. */
    const handle = (intent: Intent) => {
      this.handle(intent);
      if (!elements.verdict.querySelector(":focus:not([hidden])"))
        this.#cells.focus(this.#cells.cursor, this.#cells.byKeys);
    };
    this.#showTools = toolbar(elements.toolbar, drawing, Boolean(page.hint), (intent) => this.handle(intent));
    const host = {
      ...page,
      strokes,
      actions: elements.toolbar.lastElementChild,
      faultTexts,
      handle,
      write: (changes: Changes) => this.#write("mark", changes),
      reveal: (cell: number) => this.#zoom.get(false)?.reveal(this.view.geometry.centres[cell]),
    };
    this.#aids = new OnDemand(
      "the drop, hints and faults",
      async () => new (await import("./aids")).Aids(this.view, host),
      page.ready,
    );
    this.#verdict = new Verdict(elements.verdict);
    /** Whether it can be shown. If not, `page.ready` is called when it can. */
    this.ready = !(drawing.trace || drawing.links?.length || drawing.digits?.length);
    new OnDemand("this genre's board", loadGenreParts, (parts) => {
      this.view.addLayers(parts.LAYERS);
      this.#gestures.parts = parts;
      this.ready = true;
      page.ready();
    }).get(!this.ready);
    watchPointer(this.view, {
      begin: (secondary, hovers) => this.#press(secondary, hovers),
      extend: (from, to) => this.#gestures.drag(from, to),
      moved: () => this.render(),
      end: (keep) => {
        this.#gestures.end(keep);
        this.render();
      },
    });
  }

  focus() {
    this.#cells.focus(this.#cells.cursor, false);
    this.#cells.light(null);
  }

  render() {
    for (const part of [this.#aids, this.#zoom]) part.prefetch();
    const { board, faults } = this.#strokes;
    const { preview, tool, digit, openLine, looked } = this.#gestures;
    const { slots, element } = this.view;
    this.view.show(withChanges(board.marks, preview));
    const count = `${slots.undecided(board.marks).length} of ${playedCells(this.view.drawing)} cells to decide`;
    const set = prefs.load();
    const chosen = this.#page.seat?.aids && (set.counts || set.dimClues || set.showBroken) ? set : null;
    const aids = this.#aids.get(faults.length > 0 || chosen !== null || set.trialButton || this.#hadTrial);
    const aid = aids?.render(board.marks, faults, count, looked, chosen);
    this.#cells.relabel(aid?.labels ?? {});
    element.classList.toggle("selecting", writesDigits(tool));
    const [canUndo, canRedo] = [board.undo.length > 0, board.redo.length > 0];
    this.#showTools({ tool, digit, canUndo, canRedo, dropped: Boolean(aids?.landing) });
    if (openLine) this.#verdict.show(OPEN_LINE_HELP, { tone: "hint" });
    else this.#verdict.show(aid?.text ?? count, aid);
  }

  /** @param changes A teammate's, which a trial must not take back. */
  yieldTo(changes: Changes) {
    this.#aids.get(false)?.trialMode?.trial.yieldTo(changes);
  }

  showDrop(landing: Landing) {
    this.#aids.get(false)?.showDrop(landing);
  }

  showHint({ step, marks }: Hint) {
    this.#aids.get(false)?.showHint(step, marks);
  }

  handle(intent: Intent) {
    const [{ tool }, { marks }] = [this.#gestures, this.#strokes.board];
    const gestured = this.ready && this.#gestures.handle(intent);
    if (!this.ready || !(gestured || this.#command(intent))) return false;
    if (this.#cells.byKeys && (gestured || intent.type === "zoom"))
      this.#zoom.get(false)?.reveal(this.view.geometry.centres[this.#cells.cursor]);
    this.render();
    if (this.#gestures.tool !== tool) announce(`${this.#gestures.tool.label} tool.`);
    if (this.#strokes.board.marks !== marks && intent.type !== "discard") this.#announceStroke(intent);
    return true;
  }

  #announceStroke({ type }: Intent) {
    const whole = new Map([
      ["undo", "Undone"],
      ["redo", "Redone"],
      ["fill", "Filled"],
      ...["hint", "hint-on", "turn"].map((type) => [type, "Marked"] as const),
    ]).get(type);
    const left = this.view.slots.undecided(this.view.marks).length;
    announce(`${whole ?? describeMarks(this.view, this.#cells.cursor)}. ${left} to decide.`);
  }

  #command(intent: Intent) {
    switch (intent.type) {
      case "zoom":
        this.#zoom.get()?.by(intent.factor, this.view.geometry.centres[this.#cells.cursor]);
        break;
      case "toggle-zoom":
        this.#zoom.get()?.toggle(this.view.geometry.centres[this.#cells.cursor]);
        break;
      case "undo":
      case "redo":
        this.#write(intent.type);
        break;
      case "fill":
        this.#fill();
        break;
      case "restart":
        this.#restart();
        break;
      case "trial":
      case "keep":
      case "discard":
        this.#withAids((aids) => aids.trialMode?.handle(intent.type));
        break;
      case "drop":
      case "hint":
        if (intent.type === "hint" || this.view.drawing.can_drop)
          this.#withAids((aids) => aids.handle(intent.type));
        break;
      default:
        return this.#aids.get(false)?.handle(intent.type === "turn" ? "next-fault" : intent.type) ?? false;
    }
    return true;
  }

  /** @param use At once, or when they have arrived. */
  async #withAids(use: (aids: Aids) => void) {
    if (!this.#aids.get()) await this.#aids.prefetch();
    const aids = this.#aids.get();
    if (!aids) return;
    this.render();
    use(aids);
    this.render();
  }

  async #write(action: Action, changes?: Changes) {
    const before = this.#strokes.board;
    this.#strokes.write(action, changes);
    const after = this.#strokes.board;
    // Just after a reload, a stroke can come before the trial that it belongs to.
    if (!this.#aids.get(false)) await this.#aids.prefetch();
    this.#aids.get(false)?.trialMode?.trial.wrote(action, before, after);
  }

  #fill() {
    const { slots, drawing } = this.view;
    this.#write("mark", setTo(slots.fillable(this.#strokes.board.marks), drawing.fill));
    if (slots.undecided(this.#strokes.board.marks).length) this.#withAids((aids) => aids.handle("fill"));
  }

  async #restart() {
    if (this.#page.askToRestart?.()) return;
    const warning = `${this.#page.untimed ? "" : "The clock keeps running. "}Undo brings the marks back.`;
    if (!(await confirmed("Clear your board?", warning, "Restart"))) return;
    const { given } = this.view.drawing;
    this.#write(
      "mark",
      setTo(
        [...given.keys()].filter((slot) => !given[slot]),
        UNDECIDED,
      ),
    );
    this.render();
  }

  #press(secondary: boolean, hovers: boolean) {
    // Fallen stones lie over other cells than their own, so a touch only puts them back.
    const marking = !this.view.dropped;
    if (marking) this.#gestures.press(secondary, hovers);
    this.#aids.get(false)?.lift();
    this.render();
    return marking;
  }
}

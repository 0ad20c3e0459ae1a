import { SvgBoard } from "../board/board.js";
import { drop } from "../board/fall.js";
import { playedCells, UNDECIDED } from "../board/slots.js";
import { watchPointer } from "../input/pointer.js";
import { announce } from "../ui/announcer.js";
import { confirmed } from "../ui/dialogs.js";
import { OnDemand } from "../ui/on_demand.js";
import { playSound } from "../ui/sound.js";
import { CellFocus } from "./cell_focus.js";
import { describeLanding, describeMarks } from "./describe.js";
import { loadGenreParts } from "./genre_parts.js";
import { Gestures, writesDigits } from "./gestures.js";
import { withChanges } from "./history.js";
import { setTo } from "./shade_gesture.js";
import { toolbar } from "./toolbar.js";
import { landingText, Verdict } from "./verdict.js";

/** @import {Drawing, Landing, Step} from "wire" */
/** @import {Intent} from "../input/intents.js" */
/** @import {Action, Changes} from "./history.js" */
/** @import {PendingStrokes} from "./pending_strokes.js" */

const OPEN_LINE_HELP = "Arrows draw, T swings the last piece, and Enter ends the line.";

/** Where a racer solves: each gesture becomes a stroke, which is drawn before the server has it. */
export class Editor {
  #strokes;
  #cells;
  #zoom;
  #gestures;
  #showTools;
  #verdict;
  #faultTexts;
  #page;
  /** @type {Step | null} */
  #hint = null;
  /** @type {Landing | "asked" | null} */
  #drop = null;

  /**
   * @param {{toolbar: HTMLElement, verdict: HTMLElement}} elements The caller places `view.element` itself.
   * @param {Drawing} drawing
   * @param {PendingStrokes} strokes
   * @param {Record<string, string>} faultTexts
   * @param {{drop: () => boolean, hint?: () => void, ready: () => void}} page
   */
  constructor(elements, drawing, strokes, faultTexts, page) {
    this.view = new SvgBoard(drawing);
    this.#strokes = strokes;
    this.#cells = new CellFocus(this.view);
    this.#zoom = new OnDemand(
      "the zoom",
      async () => new (await import("./zoom.js")).Zoom(this.view),
      () => {},
    );
    this.#gestures = new Gestures(
      this.view,
      this.#cells,
      () => strokes.board.marks,
      (changes) => this.#write("mark", changes),
    );
    this.#faultTexts = faultTexts;
    this.#page = page;
    this.#verdict = new Verdict(elements.verdict);
    this.#showTools = toolbar(elements.toolbar, drawing, Boolean(page.hint), (intent) => this.handle(intent));
    /** Whether it can be shown. If not, `page.ready` is called when it can. */
    this.ready = !(drawing.trace || drawing.links?.length || drawing.digits?.length);
    new OnDemand("this genre's board", loadGenreParts, (parts) => {
      this.view.addLayers(parts.LAYERS);
      this.#gestures.parts = parts;
      this.ready = true;
      page.ready();
    }).get(!this.ready);
    watchPointer(this.view, {
      begin: (secondary) => this.#press(secondary),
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
    this.#zoom.prefetch();
    const { board, faults } = this.#strokes;
    const { preview, tool, digit, openLine } = this.#gestures;
    const { slots, element } = this.view;
    this.view.show(withChanges(board.marks, preview));
    const atFault = faults.flatMap((fault) => fault.cells);
    this.view.showFaults(atFault);
    if (this.#hint?.changes.every(([slot, value]) => board.marks[slot] === value)) this.#hint = null;
    this.view.highlight(this.#hint);
    this.#cells.relabel({ "at fault": atFault, ringed: this.#hint?.changes.map(([slot]) => slot) ?? [] });
    element.classList.toggle("selecting", writesDigits(tool));
    const [canUndo, canRedo] = [board.undo.length > 0, board.redo.length > 0];
    this.#showTools({ tool, digit, canUndo, canRedo, dropped: this.#drop !== null });
    if (this.#drop && this.#drop !== "asked") this.#verdict.showLanding(this.#drop);
    else if (openLine) this.#verdict.show(OPEN_LINE_HELP, "hint");
    else if (this.#hint) this.#verdict.showHint(this.#hint, slots);
    else if (faults.length) this.#verdict.showFaults(faults.map((fault) => this.#faultTexts[fault.rule]));
    else
      this.#verdict.show(
        `${slots.undecided(board.marks).length} of ${playedCells(this.view.drawing)} cells to decide`,
      );
  }

  /** @param {Landing} landing */
  showDrop(landing) {
    // The player may have marked on since asking, or asked in another tab.
    if (this.#drop !== "asked") return;
    this.#drop = landing;
    playSound("drop", drop(this.view, landing));
    announce(landingText(landing) + describeLanding(this.view.drawing, landing));
    this.render();
  }

  /** @param {Step} step Stays until it has been followed. */
  showHint(step) {
    this.#closeDrop();
    this.#hint = step;
  }

  /** @param {Intent} intent */
  handle(intent) {
    const [{ tool }, { marks }] = [this.#gestures, this.#strokes.board];
    if (!this.ready || !(this.#gestures.handle(intent) || this.#command(intent))) return false;
    if (this.#cells.byKeys) this.#zoom.get(false)?.reveal(this.view.geometry.centres[this.#cells.cursor]);
    this.render();
    if (this.#gestures.tool !== tool) announce(`${this.#gestures.tool.label} tool.`);
    if (this.#strokes.board.marks !== marks) this.#announceStroke(intent);
    return true;
  }

  /** @param {Intent} intent */
  #announceStroke({ type }) {
    const whole = new Map([
      ["undo", "Undone"],
      ["redo", "Redone"],
      ["fill", "Filled"],
    ]).get(type);
    const left = this.view.slots.undecided(this.view.marks).length;
    announce(`${whole ?? describeMarks(this.view, this.#cells.cursor)}. ${left} to decide.`);
  }

  /** @param {Intent} intent */
  #command(intent) {
    switch (intent.type) {
      case "zoom":
        this.#zoom.get()?.by(intent.factor, this.view.geometry.centres[this.#cells.cursor]);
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
      case "drop":
        if (this.#drop) this.#closeDrop();
        else if (this.view.drawing.can_drop && this.#page.drop()) this.#drop = "asked";
        break;
      case "hint":
        this.#page.hint?.();
        break;
      default:
        if (intent.type !== "back" || !(this.#drop || this.#hint)) return false;
        this.#hint = null;
        this.#closeDrop();
    }
    return true;
  }

  #closeDrop() {
    this.#drop = null;
    this.view.lift();
  }

  /**
   * @param {Action} action
   * @param {Changes} [changes]
   */
  #write(action, changes) {
    this.#closeDrop();
    this.#strokes.write(action, changes);
  }

  #fill() {
    const { slots, drawing } = this.view;
    const { marks } = this.#strokes.board;
    const bare = slots.cells.filter((cell) => !marks[cell] && !slots.joined(marks, cell).length);
    this.#write(
      "mark",
      setTo(
        bare.filter((cell) => slots.accepts(cell, drawing.fill)),
        drawing.fill,
      ),
    );
  }

  async #restart() {
    const warning = "The clock keeps running. Undo brings the marks back.";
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

  /** @param {boolean} secondary */
  #press(secondary) {
    // Fallen stones lie over other cells than their own, so a touch only puts them back.
    const marking = !this.view.dropped;
    if (marking) this.#gestures.press(secondary);
    this.#closeDrop();
    this.render();
    return marking;
  }
}

import { BoardView } from "../board/board.js";
import { playedCells, UNDECIDED } from "../board/slots.js";
import { watchPointer } from "../input/pointer.js";
import { byId } from "../lib/dom.js";
import { announce } from "../ui/announcer.js";
import { confirmed } from "../ui/dialogs.js";
import { play } from "../ui/sound.js";
import { Grid } from "./cell_focus.js";
import { describeLanding, describeMarks } from "./describe.js";
import { writesDigits } from "./digit_entry.js";
import { Hand } from "./gestures.js";
import { withChanges } from "./history.js";
import { setTo } from "./shade_gesture.js";
import { toolbar } from "./toolbar.js";
import { landingText, showFaults, showHintText, showLanding, showVerdict } from "./verdict.js";
import { Zoom } from "./zoom.js";

/** @import {Drawing, Landing, Step} from "wire" */
/** @import {Intent} from "../input/intents.js" */
/** @import {Action, Changes} from "./history.js" */
/** @import {Sheet} from "./pending_strokes.js" */

const PEN_IS_DOWN = "Arrows draw, T swings the last piece, and Enter ends the line.";

/** Where a racer solves: the hand's gestures become strokes on the sheet, and the sheet is drawn at once. */
export class Desk {
  #sheet;
  #grid;
  #zoom;
  #hand;
  #showTools;
  #faultTexts;
  #ask;
  /** @type {Step | null} */
  #hint = null;
  /** @type {Landing | "asked" | null} */
  #drop = null;

  /**
   * @param {Drawing} drawing
   * @param {Sheet} sheet
   * @param {Record<string, string>} faultTexts
   * @param {{drop: () => boolean, hint?: () => void}} ask Asks the server.
   */
  constructor(drawing, sheet, faultTexts, ask) {
    this.view = new BoardView(drawing);
    this.#sheet = sheet;
    this.#grid = new Grid(this.view);
    this.#zoom = new Zoom(this.view);
    this.#hand = new Hand(
      this.view,
      this.#grid,
      () => sheet.board.marks,
      (changes) => this.#write("mark", changes),
    );
    this.#faultTexts = faultTexts;
    this.#ask = ask;
    this.#showTools = toolbar(byId("toolbar"), drawing, Boolean(ask.hint), (intent) => this.handle(intent));
    watchPointer(this.view, {
      begin: (secondary) => this.#press(secondary),
      extend: (from, to) => this.#hand.drag(from, to),
      moved: () => this.render(),
      end: (keep) => {
        this.#hand.lift(keep);
        this.render();
      },
    });
  }

  focus() {
    this.#grid.focus(this.#grid.cursor, false);
    this.#grid.light(null);
  }

  render() {
    const { board, faults } = this.#sheet;
    const { draft, tool, digit, pen } = this.#hand;
    const { slots, element } = this.view;
    this.view.show(withChanges(board.marks, draft));
    const blamed = faults.flatMap((fault) => fault.cells);
    this.view.blame(blamed);
    if (this.#hint?.changes.every(([slot, value]) => board.marks[slot] === value)) this.#hint = null;
    this.view.highlight(this.#hint);
    this.#grid.relabel({ "at fault": blamed, ringed: this.#hint?.changes.map(([slot]) => slot) ?? [] });
    element.classList.toggle("selecting", writesDigits(tool));
    const [canUndo, canRedo] = [board.undo.length > 0, board.redo.length > 0];
    this.#showTools({ tool, digit, canUndo, canRedo, dropped: this.#drop !== null });
    if (this.#drop && this.#drop !== "asked") showLanding(this.#drop);
    else if (pen) showVerdict(PEN_IS_DOWN, "hint");
    else if (this.#hint) showHintText(this.#hint, slots);
    else if (faults.length) showFaults(faults.map((fault) => this.#faultTexts[fault.rule]));
    else
      showVerdict(
        `${slots.undecided(board.marks).length} of ${playedCells(this.view.drawing)} cells to decide`,
      );
  }

  /** @param {Landing} landing */
  showDrop(landing) {
    // The player may have marked on since asking, or asked in another tab.
    if (this.#drop !== "asked") return;
    this.#drop = landing;
    play("drop", this.view.drop(landing));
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
    const [{ tool }, { marks }] = [this.#hand, this.#sheet.board];
    if (!this.#hand.handle(intent) && !this.#command(intent)) return false;
    if (this.#grid.steered) this.#zoom.reveal(this.view.geometry.centres[this.#grid.cursor]);
    this.render();
    if (this.#hand.tool !== tool) announce(`${this.#hand.tool.label} tool.`);
    if (this.#sheet.board.marks !== marks) this.#announceStroke(intent);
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
    announce(`${whole ?? describeMarks(this.view, this.#grid.cursor)}. ${left} to decide.`);
  }

  /** @param {Intent} intent */
  #command(intent) {
    switch (intent.type) {
      case "zoom":
        this.#zoom.by(intent.factor, this.view.geometry.centres[this.#grid.cursor]);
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
        else if (this.view.drawing.can_drop && this.#ask.drop()) this.#drop = "asked";
        break;
      case "hint":
        this.#ask.hint?.();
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
    this.#sheet.write(action, changes);
  }

  #fill() {
    const { slots, drawing } = this.view;
    const { marks } = this.#sheet.board;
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
    if (marking) this.#hand.press(secondary);
    this.#closeDrop();
    this.render();
    return marking;
  }
}

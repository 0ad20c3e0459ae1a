/** @import {Drawing, Landing, Step} from "wire" */
/** @import {Intent} from "../input/intents.js" */
/** @import {Action, Changes} from "../play/history.js" */
/** @import {Sheet} from "../play/sheet.js" */
import { BoardView } from "../board/board.js";
import { Grid } from "../board/grid.js";
import { Zoom } from "../board/zoom.js";
import { watchPointer } from "../input/pointer.js";
import { byId } from "../lib/dom.js";
import { prefs } from "../lib/storage.js";
import { UNDECIDED, WHITE, withChanges } from "../play/history.js";
import { confirmed } from "../ui/dialogs.js";
import { hintText } from "./hints.js";
import { toolbar } from "./toolbar.js";
import { showLanding, showVerdict } from "./verdict.js";

/** Where a racer solves: gestures become strokes on the sheet, and the sheet is drawn at once. */
export class Desk {
  #sheet;
  #grid;
  #zoom;
  #tool;
  #showTools;
  #faultTexts;
  #ask;
  /** @type {Step | null} */
  #hint = null;
  /** @type {{value: number, cells: Set<number>} | null} A drag that has not ended. */
  #draft = null;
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
    this.#tool = drawing.tools[0];
    this.#faultTexts = faultTexts;
    this.#ask = ask;
    this.#showTools = toolbar(byId("toolbar"), drawing, Boolean(ask.hint), (intent) => this.handle(intent));
    watchPointer(this.view, {
      begin: (secondary) => this.#beginDrag(secondary ? WHITE : this.#tool.value),
      extend: (cells) => this.#extendDrag(cells),
      end: (keep) => this.#endDrag(keep),
    });
  }

  focus() {
    this.#grid.focus(this.#grid.cursor, false);
  }

  render() {
    const { board, faults } = this.#sheet;
    const draft = this.#draft;
    this.view.show(draft ? withChanges(board.marks, setTo(draft.cells, draft.value)) : board.marks);
    this.view.blame(faults.flatMap((fault) => fault.cells));
    if (this.#hint?.changes.every(([slot, value]) => board.marks[slot] === value)) this.#hint = null;
    this.view.highlight(this.#hint);
    this.#grid.relabel();
    const [canUndo, canRedo] = [board.undo.length > 0, board.redo.length > 0];
    this.#showTools({ tool: this.#tool, canUndo, canRedo, dropped: this.#drop !== null });
    if (this.#drop && this.#drop !== "asked") showLanding(this.#drop);
    else if (this.#hint) showVerdict(hintText(this.#hint, this.view.drawing.tools), "hint");
    else if (faults.length) showVerdict(faults.map((fault) => this.#faultTexts[fault.rule]).join(" "), "bad");
    else showVerdict(`${this.#undecided().length} of ${this.view.cells.length} cells to decide`);
  }

  /** @param {Landing} landing */
  showDrop(landing) {
    // The player may have marked on since asking, or asked in another tab.
    if (this.#drop !== "asked") return;
    this.#drop = landing;
    this.view.drop(landing);
    this.render();
  }

  /** @param {Step} step Stays until it has been followed. */
  showHint(step) {
    this.closeDrop();
    this.#hint = step;
  }

  closeDrop() {
    this.#drop = null;
    this.view.lift();
  }

  /** @param {Intent} intent */
  handle(intent) {
    const { tools, fill, can_drop: canDrop } = this.view.drawing;
    switch (intent.type) {
      case "move":
        this.#grid.move(intent.direction);
        this.#zoom.reveal(this.view.geometry.centres[this.#grid.cursor]);
        break;
      case "zoom":
        this.#zoom.by(intent.factor, this.view.geometry.centres[this.#grid.cursor]);
        break;
      case "apply":
      case "erase":
        this.#grid.focus(this.#grid.cursor, true);
        this.#tap(this.#grid.cursor, intent.type === "apply" ? this.#tool.value : UNDECIDED);
        break;
      case "key": {
        const tool = tools.find((tool) => tool.keys.includes(intent.key));
        if (!tool) return false;
        this.#tool = tool;
        break;
      }
      case "next-tool":
        this.#tool = tools[(tools.indexOf(this.#tool) + 1) % tools.length];
        break;
      case "undo":
      case "redo":
        this.#write(intent.type);
        break;
      case "fill":
        this.#write("mark", setTo(this.#undecided(), fill));
        break;
      case "restart":
        this.#restart();
        break;
      case "drop":
        if (this.#drop) this.closeDrop();
        else if (canDrop && this.#ask.drop()) this.#drop = "asked";
        break;
      case "hint":
        this.#ask.hint?.();
        break;
      default:
        if (!this.#drop && !this.#hint) return false;
        this.#hint = null;
        this.closeDrop();
    }
    this.render();
    return true;
  }

  #undecided() {
    return [...this.view.cells.keys()].filter((cell) => this.view.marks[cell] === UNDECIDED);
  }

  /**
   * @param {Action} action
   * @param {Changes} [changes]
   */
  #write(action, changes) {
    this.closeDrop();
    this.#sheet.write(
      action,
      changes?.filter(([slot]) => !this.view.drawing.given[slot]),
    );
  }

  /**
   * @param {number} cell
   * @param {number} value
   */
  #tap(cell, value) {
    const clears = prefs.load().tapClears && this.#sheet.board.marks[cell] === value;
    this.#write("mark", [[cell, clears ? UNDECIDED : value]]);
  }

  async #restart() {
    if (
      await confirmed("Clear your board?", "The clock keeps running. Undo brings the marks back.", "Restart")
    ) {
      this.#write("mark", setTo(this.#sheet.board.marks.keys(), UNDECIDED));
      this.render();
    }
  }

  /** @param {number} value */
  #beginDrag(value) {
    // Fallen stones lie over other cells than their own, so a touch only puts them back.
    if (!this.view.dropped) this.#draft = { value, cells: new Set() };
    this.closeDrop();
    this.render();
    return this.#draft !== null;
  }

  /** @param {number[]} cells */
  #extendDrag(cells) {
    for (const cell of cells) if (!this.view.drawing.given[cell]) this.#draft?.cells.add(cell);
    if (cells.length) this.#grid.focus(cells[cells.length - 1], false);
    this.render();
  }

  /** @param {boolean} keep */
  #endDrag(keep) {
    const draft = this.#draft;
    this.#draft = null;
    if (draft && keep) {
      if (draft.cells.size === 1) this.#tap([...draft.cells][0], draft.value);
      else this.#write("mark", setTo(draft.cells, draft.value));
    }
    this.render();
  }
}

/**
 * @param {Iterable<number>} slots
 * @param {number} value
 * @returns {Changes}
 */
function setTo(slots, value) {
  return [...slots].map((slot) => [slot, value]);
}

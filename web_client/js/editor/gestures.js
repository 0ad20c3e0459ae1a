import { CROSS, DIGITS, UNDECIDED, WHITE } from "../board/slots.js";
import { prefs } from "../lib/storage.js";
import { toast } from "../ui/dialogs.js";
import { digitChanges, writesDigits } from "./digit_entry.js";
import { Lining } from "./line_gesture.js";
import { Shading } from "./shade_gesture.js";

/** @import {Tool} from "wire" */
/** @import {BoardView} from "../board/board.js" */
/** @import {Point} from "../board/geometry.js" */
/** @import {Grid} from "./cell_focus.js" */
/** @import {Intent} from "../input/intents.js" */
/** @import {Changes} from "./history.js" */

/** The tool in use, and the gesture under way with it. A gesture that ends is one stroke. */
export class Hand {
  /** What Enter, or a gamepad, writes with a digit tool. */
  digit = DIGITS[0];
  /** @type {Shading | Lining | null} */
  #gesture = null;
  #view;
  #grid;
  #marks;
  #write;

  /**
   * @param {BoardView} view
   * @param {Grid} grid
   * @param {() => number[]} marks
   * @param {(changes: Changes) => void} write
   */
  constructor(view, grid, marks, write) {
    this.tool = view.drawing.tools[0];
    this.#view = view;
    this.#grid = grid;
    this.#marks = marks;
    this.#write = write;
  }

  /** What the gesture would change so far. */
  get draft() {
    return this.#gesture?.changes(this.#marks(), false) ?? [];
  }

  /** The line that keys or a gamepad are drawing. */
  get pen() {
    const gesture = this.#gesture;
    return gesture instanceof Lining && gesture.path.length && this.#grid.steered ? gesture : null;
  }

  /** @param {boolean} secondary */
  press(secondary) {
    this.lift(true);
    const { kind, value } = this.tool;
    if (kind === "line") this.#gesture = new Lining(this.#view, secondary ? CROSS : value);
    else if (secondary || kind === "shade") this.#gesture = this.#shading(secondary ? WHITE : value);
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  drag(from, to) {
    this.#gesture?.drag(from, to);
    const cell = this.#view.geometry.cellsAlong(from, to).at(-1);
    if (cell !== undefined) this.#grid.focus(cell, false);
  }

  /** @param {boolean} keep */
  lift(keep) {
    const changes = keep ? this.#gesture?.changes(this.#marks(), true) : null;
    this.#gesture = null;
    if (changes) this.#write(changes);
  }

  /**
   * False if the intent is not about the tool or the cursor.
   * @param {Intent} intent
   */
  handle(intent) {
    const { tools } = this.#view.drawing;
    if (this.pen && this.#steer(this.pen, intent)) return true;
    switch (intent.type) {
      case "move":
        this.#grid.focus(this.#view.geometry.step(this.#grid.cursor, intent.direction), true);
        return true;
      case "apply":
      case "erase":
        this.#apply(intent.type === "erase");
        return true;
      case "turn":
        this.digit = (this.digit % DIGITS.length) + 1;
        return true;
      case "digit":
        return this.#enter(intent.digit);
      case "key":
        if (writesDigits(this.tool) && /^\d$/.test(intent.key)) return this.#enter(Number(intent.key));
        return this.#take(tools.find((tool) => tool.keys.includes(intent.key)));
      case "tool":
        return this.#take(tools.find((tool) => tool.id === intent.id));
      case "next-tool":
        return this.#take(tools[(tools.indexOf(this.tool) + 1) % tools.length]);
      default:
        return false;
    }
  }

  /**
   * Anything else lifts the pen first.
   * @param {Lining} pen
   * @param {Intent} intent
   */
  #steer(pen, intent) {
    if (intent.type === "move") pen.step(intent.direction);
    else if (intent.type === "turn") pen.turn();
    else if (intent.type !== "zoom") this.lift(intent.type !== "back");
    this.#grid.focus(pen.path[pen.path.length - 1], true);
    return ["move", "turn", "apply", "back"].includes(intent.type);
  }

  /** @param {boolean} erasing */
  #apply(erasing) {
    const { kind, value } = this.tool;
    this.#grid.focus(this.#grid.cursor, true);
    if (!erasing && writesDigits(this.tool)) return void this.#enter(this.digit);
    const lining = !erasing && kind === "line";
    if (lining && !this.#view.slots.exits[this.#grid.cursor].size)
      return toast("No line can enter this cell.");
    this.#gesture = lining ? new Lining(this.#view, value) : this.#shading(erasing ? UNDECIDED : value);
    this.#gesture.visit(this.#grid.cursor);
    if (!lining) this.lift(true);
  }

  /**
   * @param {number} digit 0 erases.
   * @returns {boolean}
   */
  #enter(digit) {
    if (!digit) return this.handle({ type: "erase" });
    if (!writesDigits(this.tool)) this.#take(this.#view.drawing.tools.find(writesDigits));
    this.digit = digit;
    this.#write(digitChanges(this.#view.slots, this.#marks(), this.tool, this.#grid.cursor, digit));
    return true;
  }

  /** @param {Tool | undefined} tool */
  #take(tool) {
    this.tool = tool ?? this.tool;
    return tool !== undefined;
  }

  /** @param {number} value */
  #shading(value) {
    return new Shading(this.#view, value, prefs.load().tapClears);
  }
}

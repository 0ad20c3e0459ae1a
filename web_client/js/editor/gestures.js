import { CROSS, DIGITS, UNDECIDED, WHITE } from "../board/slots.js";
import { prefs } from "../lib/storage.js";
import { toast } from "../ui/dialogs.js";
import { ShadeGesture } from "./shade_gesture.js";

/** @import {Tool} from "wire" */
/** @import {SvgBoard} from "../board/board.js" */
/** @import {Point} from "../board/geometry.js" */
/** @import {CellFocus} from "./cell_focus.js" */
/** @import {Intent} from "../input/intents.js" */
/** @import {GenreParts} from "./genre_parts.js" */
/** @import {LineGesture} from "./line_gesture.js" */
/** @import {Changes} from "./history.js" */

/** The tool in use, and the gesture under way with it. A gesture that ends is one stroke. */
export class Gestures {
  /** What Enter, or a gamepad, writes with a digit tool. */
  digit = DIGITS[0];
  /** @type {GenreParts | null} Given before a board with lines or digits is shown. */
  parts = null;
  /** @type {ShadeGesture | LineGesture | null} */
  #gesture = null;
  #view;
  #cells;
  #marks;
  #write;

  /**
   * @param {SvgBoard} view
   * @param {CellFocus} cells
   * @param {() => number[]} marks
   * @param {(changes: Changes) => void} write
   */
  constructor(view, cells, marks, write) {
    this.tool = view.drawing.tools[0];
    this.#view = view;
    this.#cells = cells;
    this.#marks = marks;
    this.#write = write;
  }

  /** What the gesture would change so far. */
  get preview() {
    return this.#gesture?.changes(this.#marks(), false) ?? [];
  }

  /** The line that keys or a gamepad are drawing. */
  get openLine() {
    const gesture = this.#gesture;
    return gesture && "path" in gesture && gesture.path.length && this.#cells.byKeys ? gesture : null;
  }

  /** @param {boolean} secondary */
  press(secondary) {
    this.end(true);
    const { kind, value } = this.tool;
    if (kind === "line") this.#gesture = this.#lineGesture(secondary ? CROSS : value);
    else if (secondary || kind === "shade") this.#gesture = this.#shadeGesture(secondary ? WHITE : value);
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  drag(from, to) {
    this.#gesture?.drag(from, to);
    const cell = this.#view.geometry.cellsAlong(from, to).at(-1);
    if (cell !== undefined) this.#cells.focus(cell, false);
  }

  /** @param {boolean} keep */
  end(keep) {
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
    if (this.openLine && this.#extendLine(this.openLine, intent)) return true;
    switch (intent.type) {
      case "move":
        this.#cells.focus(this.#view.geometry.step(this.#cells.cursor, intent.direction), true);
        return true;
      case "apply":
      case "erase":
        this.#apply(intent.type === "erase");
        return true;
      case "turn":
        if (!writesDigits(this.tool)) return false;
        this.digit = (this.digit % DIGITS.length) + 1;
        return true;
      case "digit":
        return this.#enterDigit(intent.digit);
      case "key":
        if (writesDigits(this.tool) && /^\d$/.test(intent.key)) return this.#enterDigit(Number(intent.key));
        return this.#selectTool(tools.find((tool) => tool.keys.includes(intent.key)));
      case "tool":
        return this.#selectTool(tools.find((tool) => tool.id === intent.id));
      case "next-tool":
        return this.#selectTool(tools[(tools.indexOf(this.tool) + 1) % tools.length]);
      default:
        return false;
    }
  }

  /**
   * Anything else ends the line first.
   * @param {LineGesture} line
   * @param {Intent} intent
   */
  #extendLine(line, intent) {
    if (intent.type === "move") line.step(intent.direction);
    else if (intent.type === "turn") line.turn();
    else if (intent.type !== "zoom") this.end(intent.type !== "back");
    this.#cells.focus(line.path[line.path.length - 1], true);
    return ["move", "turn", "apply", "back"].includes(intent.type);
  }

  /** @param {boolean} erasing */
  #apply(erasing) {
    const { kind, value } = this.tool;
    this.#cells.focus(this.#cells.cursor, true);
    if (!erasing && writesDigits(this.tool)) return void this.#enterDigit(this.digit);
    const drawsLine = !erasing && kind === "line";
    if (drawsLine && !this.#view.slots.exits[this.#cells.cursor].size)
      return toast("No line can enter this cell.");
    this.#gesture = drawsLine ? this.#lineGesture(value) : this.#shadeGesture(erasing ? UNDECIDED : value);
    this.#gesture?.visit(this.#cells.cursor);
    if (!drawsLine) this.end(true);
  }

  /**
   * @param {number} digit 0 erases.
   * @returns {boolean}
   */
  #enterDigit(digit) {
    if (!digit) return this.handle({ type: "erase" });
    if (!writesDigits(this.tool)) this.#selectTool(this.#view.drawing.tools.find(writesDigits));
    this.digit = digit;
    this.#write(
      this.parts?.digitChanges(this.#view.slots, this.#marks(), this.tool, this.#cells.cursor, digit) ?? [],
    );
    return true;
  }

  /** @param {Tool | undefined} tool */
  #selectTool(tool) {
    this.tool = tool ?? this.tool;
    return tool !== undefined;
  }

  /** @param {number} value */
  #lineGesture(value) {
    return this.parts && new this.parts.LineGesture(this.#view, value);
  }

  /** @param {number} value */
  #shadeGesture(value) {
    return new ShadeGesture(this.#view, value, prefs.load().tapClears);
  }
}

/** @param {Tool} tool */
export function writesDigits({ kind }) {
  return kind === "digit" || kind === "pencil";
}

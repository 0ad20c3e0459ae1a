import type { Tool } from "wire";
import type { SvgBoard } from "../../board/board";
import type { Point } from "../../board/geometry";
import { CROSS, DIGITS, UNDECIDED, WHITE } from "../../board/slots";
import { prefs } from "../../lib/storage";
import type { Intent } from "../intents";
import type { EditorState } from "../state";
import type { Changes } from "../strokes/history";
import type { CellFocus } from "./cell_focus";
import { digitChanges } from "./digit_entry";
import type { EdgeGesture } from "./edge_gesture";
import { LineGesture } from "./line_gesture";
import { ShadeGesture } from "./shade_gesture";

/** What gestures write on. */
interface Sheet {
  marks: () => number[];
  write: (changes: Changes) => void;
  /** A tool has left no mark. */
  ignored: (cell: number, kind: Tool["kind"]) => void;
  /** It comes with the aids. */
  edgeGesture: (secondary: boolean) => EdgeGesture | undefined;
}

/** The tool in use, and the gesture under way with it. A gesture that ends is one stroke. */
export class Gestures {
  #gesture: ShadeGesture | LineGesture | EdgeGesture | null = null;
  /** Clues that a tap of this gesture only lights up. */
  #toLookAt: number[] = [];
  /** Whether the last tap only lit up a clue whose cell can be marked. */
  looked = false;
  #view;
  #cells;
  #tool;
  #digit;
  #sheet;
  /** The cells whose clues light others up. */
  #lightingClues;

  constructor(view: SvgBoard, cells: CellFocus, { tool, digit }: EditorState, sheet: Sheet) {
    this.#view = view;
    this.#cells = cells;
    this.#tool = tool;
    this.#digit = digit;
    this.#sheet = sheet;
    const { lights = [], glyphs } = view.drawing;
    const clues = new Set(glyphs.map(({ cell }) => cell));
    this.#lightingClues = lights.map(({ cell }) => cell).filter((cell) => clues.has(cell));
  }

  /** What the gesture would change so far. */
  get preview() {
    return (!this.#looking && this.#gesture?.changes(this.#sheet.marks(), false)) || [];
  }

  get #looking() {
    const [first, second] = this.#gesture?.path ?? [];
    return second === undefined && this.#toLookAt.includes(first);
  }

  /** The line that keys or a gamepad are drawing. */
  get openLine() {
    const gesture = this.#gesture;
    return gesture instanceof LineGesture && gesture.path.length && this.#cells.byKeys ? gesture : null;
  }

  /** @param hovers A finger does not, so its first tap on a clue stands for that. */
  press(secondary: boolean, hovers: boolean) {
    this.end(true);
    this.#toLookAt = hovers ? [] : this.#lightingClues.filter((cell) => cell !== this.#cells.lit);
    const { kind, value } = this.#tool.value;
    if (kind === "line") this.#gesture = new LineGesture(this.#view, secondary ? CROSS : value);
    else if (kind === "edge") this.#gesture = this.#sheet.edgeGesture(secondary) ?? null;
    else if (secondary || kind === "shade")
      this.#gesture = this.#shadeGesture(secondary ? WHITE : value, secondary);
  }

  drag(from: Point, to: Point) {
    this.#gesture?.drag(from, to);
    const cell = this.#view.geometry.cellsAlong(from, to).at(-1);
    if (cell !== undefined) this.#cells.focus(cell, false);
  }

  end(keep: boolean) {
    const [gesture, looking] = [this.#gesture, this.#looking];
    [this.#gesture, this.#toLookAt] = [null, []];
    const cell = gesture?.path.at(-1);
    this.looked = keep && looking && !this.#view.drawing.given[cell ?? -1];
    if (!keep || !gesture || looking) return;
    const changes = gesture.changes(this.#sheet.marks(), true);
    if (changes.length) this.#sheet.write(changes);
    else if (cell === undefined) return;
    else if (gesture instanceof ShadeGesture) this.#sheet.ignored(cell, "shade");
    else if (gesture instanceof LineGesture && !gesture.takenBack && !this.#cells.byKeys)
      this.#sheet.ignored(cell, "line");
  }

  /** False if the intent is not about the tool or the cursor. */
  handle(intent: Intent) {
    const { tools } = this.#view.drawing;
    this.looked = false;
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
        if (!writesDigits(this.#tool.value)) return false;
        this.#digit.value = (this.#digit.value % DIGITS.length) + 1;
        return true;
      case "digit":
        return this.#enterDigit(intent.digit);
      case "key":
        if (tools.some(writesDigits) && /^\d$/.test(intent.key)) return this.#enterDigit(Number(intent.key));
        return this.#selectTool(tools.find((tool) => tool.keys.includes(intent.key)));
      case "tool":
        return this.#selectTool(tools.find((tool) => tool.id === intent.id));
      case "next-tool":
        return this.#selectTool(tools[(tools.indexOf(this.#tool.value) + 1) % tools.length]);
      default:
        return false;
    }
  }

  /** Anything else ends the line first. */
  #extendLine(line: LineGesture, intent: Intent) {
    if (intent.type === "move") line.step(intent.direction);
    else if (intent.type === "turn") line.turn();
    else if (intent.type !== "zoom") this.end(intent.type !== "back");
    this.#cells.focus(line.path[line.path.length - 1], true);
    return ["move", "turn", "apply", "back"].includes(intent.type);
  }

  #apply(erasing: boolean) {
    const { kind, value } = this.#tool.value;
    this.#cells.focus(this.#cells.cursor, true);
    if (kind === "edge") return;
    if (!erasing && writesDigits(this.#tool.value)) return void this.#enterDigit(this.#digit.value);
    const drawsLine = !erasing && kind === "line";
    if (drawsLine && !this.#view.slots.exits[this.#cells.cursor].size)
      return this.#sheet.ignored(this.#cells.cursor, kind);
    this.#gesture = drawsLine
      ? new LineGesture(this.#view, value)
      : this.#shadeGesture(erasing ? UNDECIDED : value);
    this.#gesture.visit(this.#cells.cursor);
    if (!drawsLine) this.end(true);
  }

  /** @param digit 0 erases. */
  #enterDigit(digit: number): boolean {
    if (!digit) return this.handle({ type: "erase" });
    if (!writesDigits(this.#tool.value)) this.#selectTool(this.#view.drawing.tools.find(writesDigits));
    this.#digit.value = digit;
    const { cursor } = this.#cells;
    const changes = digitChanges(this.#view.slots, this.#sheet.marks(), this.#tool.value, cursor, digit);
    if (changes.length) this.#sheet.write(changes);
    else this.#sheet.ignored(cursor, this.#tool.value.kind);
    return true;
  }

  #selectTool(tool: Tool | undefined) {
    this.#tool.value = tool ?? this.#tool.value;
    return tool !== undefined;
  }

  #shadeGesture(value: number, secondary = false) {
    const { tapErases, tapCycles } = prefs.load();
    return new ShadeGesture(this.#view, value, tapErases, tapCycles && !secondary);
  }
}

export function writesDigits({ kind }: Tool) {
  return kind === "digit" || kind === "pencil";
}

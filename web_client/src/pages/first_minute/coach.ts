/** @import {Guide, Task} from "wire" */
/** @import {Scene} from "../../board/scenes.js" */
import { sceneOf } from "../../board/scenes.js";
import { DARK, UNDECIDED } from "../../board/slots.js";

const TRY_AGAIN =
  "Not yet. It has to be one stone of three joined cells that falls into the gaps. Drop shows where yours lands.";

/** Says what to do next. It goes by the marks, so it follows Undo, and those who run ahead. */
export class Coach {
  #tasks;
  #answer;
  #dropped = false;
  #helped = false;

  /** @param {Guide} guide */
  constructor({ tasks, solved }) {
    this.#tasks = tasks;
    this.#answer = solved.marks;
  }

  /** @param {number[]} marks */
  sawDrop(marks) {
    this.#dropped ||= this.#task(marks)?.tool === "drop";
  }

  help() {
    this.#helped = true;
  }

  /**
   * Null once the chart is solved.
   * @param {number[]} marks
   * @returns {{scene: Scene, number: number, tool: string, wrong: boolean, canHelp: boolean} | null}
   */
  advice(marks) {
    const task = this.#task(marks);
    if (!task || this.#answer.every((mark, cell) => marks[cell] === mark)) return null;
    const { text, changes = [], focus = [], glyphs = [], unaided = false } = task;
    const shown = { number: this.#tasks.indexOf(task) + 1, canHelp: unaided && !this.#helped };
    const free = unaided && !this.#helped ? focus : [];
    const wrong = this.#wrong(marks).filter((cell) => !free.includes(cell));
    if (wrong.length) {
      const which = wrong.length === 1 ? "The ringed mark is" : "The ringed marks are";
      const reason = `${which} not right. Press Undo, or choose Erase. Mistakes cost nothing here.`;
      const scene = sceneOf({ reason, rings: wrong.map((cell) => [cell, UNDECIDED]) });
      return { ...shown, scene, tool: "undo", wrong: true };
    }
    const tried = free.filter((cell) => marks[cell] === DARK).length >= changes.length && free.length > 0;
    const framed = free.length || task.tool === "fill" ? [] : changes.map(([cell]) => cell);
    const reason = tried ? TRY_AGAIN : unaided && this.#helped ? `${text} In the framed cells.` : text;
    return { ...shown, scene: sceneOf({ reason, focus, framed, glyphs }), tool: task.tool, wrong: false };
  }

  /**
   * @param {number[]} marks
   * @returns {Task | undefined}
   */
  #task(marks) {
    const wrong = this.#wrong(marks);
    return this.#tasks.find(({ tool, changes = [], focus = [], unaided }) => {
      if (tool === "drop") return !this.#dropped;
      const spoilt = unaided && focus.some((cell) => wrong.includes(cell));
      return spoilt || changes.some(([cell, value]) => marks[cell] !== value);
    });
  }

  /** @param {number[]} marks */
  #wrong(marks) {
    return [...marks.keys()].filter((cell) => marks[cell] && marks[cell] !== this.#answer[cell]);
  }
}

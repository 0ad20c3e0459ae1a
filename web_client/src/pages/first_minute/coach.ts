import { signal } from "@preact/signals";
import type { Task } from "wire";
import { type Scene, sceneOf } from "../../board/scenes";
import { DARK, UNDECIDED } from "../../board/slots";
import { sentences, t } from "../../lib/messages";

export interface Advice {
  scene: Scene;
  /** The task's, from 1. */
  number: number;
  /** The button that it calls for. */
  tool: string;
  isWrong: boolean;
  canHelp: boolean;
}

/** Says what to do next. It goes by the marks, so it follows Undo, and those who run ahead. */
export class Coach {
  #tasks;
  #answer;
  #dropped = signal(false);
  #helped = signal(false);

  constructor(tasks: Task[], answer: number[]) {
    this.#tasks = tasks;
    this.#answer = answer;
  }

  sawDrop(marks: number[]) {
    this.#dropped.value ||= this.#task(marks)?.tool === "drop";
  }

  help() {
    this.#helped.value = true;
  }

  /** Null once the chart is solved. */
  advice(marks: number[]): Advice | null {
    const task = this.#task(marks);
    if (!task || this.#answer.every((mark, cell) => marks[cell] === mark)) return null;
    const { text, tool, changes = [], focus = [], glyphs = [], unaided = false } = task;
    const shown = { number: this.#tasks.indexOf(task) + 1, canHelp: unaided && !this.#helped.value };
    const free = shown.canHelp ? focus : [];
    const wrong = this.#wrong(marks).filter((cell) => !free.includes(cell));
    if (wrong.length) {
      const reason = t(
        "The ringed {count, plural, one {mark is} other {marks are}} not right. Press Undo, or choose Erase. Mistakes cost nothing here.",
        { count: wrong.length },
      );
      const scene = sceneOf({ reason, rings: wrong.map((cell) => [cell, UNDECIDED]) });
      return { ...shown, scene, tool: "undo", isWrong: true };
    }
    const hasTried = free.length > 0 && free.filter((cell) => marks[cell] === DARK).length >= changes.length;
    const framed = free.length || tool === "fill" ? [] : changes.map(([cell]) => cell);
    const reason = hasTried
      ? t(
          "Not yet. It has to be one stone of three joined cells that falls into the gaps. Drop shows where yours lands.",
        )
      : sentences(text, unaided && !shown.canHelp && t("In the framed cells."));
    return { ...shown, scene: sceneOf({ reason, focus, framed, glyphs }), tool, isWrong: false };
  }

  #task(marks: number[]) {
    const wrong = this.#wrong(marks);
    return this.#tasks.find(({ tool, changes = [], focus = [], unaided }) => {
      if (tool === "drop") return !this.#dropped.value;
      const isSpoilt = unaided && focus.some((cell) => wrong.includes(cell));
      return isSpoilt || changes.some(([cell, value]) => marks[cell] !== value);
    });
  }

  #wrong(marks: number[]) {
    return [...marks.keys()].filter((cell) => marks[cell] && marks[cell] !== this.#answer[cell]);
  }
}

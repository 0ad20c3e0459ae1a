import { computed, signal } from "@preact/signals";
import type { Fault, Guide, GuidedVerdict } from "wire";
import { UNDECIDED } from "../../board/slots";
import { Editor } from "../../input/editor";
import {
  type Action,
  after,
  type Board,
  type Changes,
  effectOf,
  type Strokes,
} from "../../input/strokes/history";
import { toastError } from "../../lib/notices";
import { api } from "../../net/api";
import { confirmRestart } from "../../parts/editor/confirm_restart";
import { Coach } from "./coach";

/** Its marks stay in the page: the first minute has no room, and so no clock and no record. */
export class Lesson implements Strokes {
  readonly guide;
  readonly editor;
  /** Null once the chart is solved. */
  readonly advice = computed(() => this.#coach.advice(this.board.marks));

  #coach: Coach;
  #now;

  constructor(guide: Guide) {
    const { drawing, marks } = guide.solved;
    const board: Board = { marks: drawing.given, undo: [], redo: [] };
    this.guide = guide;
    this.#coach = new Coach(guide.tasks, marks);
    this.#now = signal({ board, faults: [] as Fault[] });
    this.editor = new Editor(drawing, this, {
      faults: guide.faults,
      drop: () => this.#drop(),
      confirmRestart: () => confirmRestart(false),
    });
  }

  get board(): Board {
    return this.#now.value.board;
  }

  get faults() {
    return this.#now.value.faults;
  }

  write(action: Action, wanted: Changes = []) {
    const board = after(this.board, action, effectOf(this.board, action, wanted));
    if (board === this.board) return;
    this.#now.value = { board, faults: [] };
    if (!this.advice.value || board.marks.includes(UNDECIDED)) return;
    this.#check(({ faults }) => {
      this.#now.value = { board, faults };
    });
  }

  help() {
    this.#coach.help();
    this.editor.handle({ type: "back" });
    this.editor.focus();
  }

  #drop() {
    this.#check(({ landing }) => {
      this.editor.showDrop(landing);
      this.#coach.sawDrop(this.board.marks);
    });
    return true;
  }

  /** @param use Unless the board has changed meanwhile. */
  async #check(use: (verdict: GuidedVerdict) => void) {
    const { marks } = this.board;
    const verdict = await api<GuidedVerdict>("/first-minute/check", { marks }).catch(toastError);
    if (verdict && marks === this.board.marks) use(verdict);
  }
}

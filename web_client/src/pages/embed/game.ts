import { signal } from "@preact/signals";
import type { EmbeddedChart, EmbeddedVerdict, Fault, Landing } from "wire";
import { Editor } from "../../input/editor";
import {
  type Action,
  after,
  type Board,
  type Changes,
  effectOf,
  type Strokes,
} from "../../input/strokes/history";
import { t } from "../../lib/messages";
import { toast } from "../../lib/notices";
import { stored } from "../../lib/storage";
import { api, Refusal } from "../../net/api";
import { confirmRestart } from "../../parts/editor/confirm_restart";

class FramedEditor extends Editor {
  /** A frame that took the focus as it loaded would take the keys from whoever reads the page around it. */
  override focus() {
    if (document.hasFocus()) super.focus();
  }
}

/** Its marks stay in the browser. The server only says where stones land, and judges a full board. */
export class Game implements Strokes {
  readonly chart;
  readonly editor: Editor;
  readonly solved = signal<{ landing: Landing | null } | null>(null);
  /** Why the board as it stands got no answer. */
  readonly refusal = signal<Refusal | null>(null);

  #now;
  #saved;

  constructor(chart: EmbeddedChart) {
    const { id, version, drawing, faults } = chart;
    this.chart = chart;
    this.#saved = stored("localStorage", `embed.${id}`, { version, marks: drawing.given });
    const saved = this.#saved.load();
    // Most corrections change a clue or two, so the marks are worth keeping unless the board has changed.
    const fits = saved.marks.length === drawing.given.length;
    const marks = drawing.given.map((given, slot) => given || (fits ? saved.marks[slot] : given));
    this.#now = signal(unjudged({ marks, undo: [], redo: [] }));
    if (saved.version !== version) {
      this.#saved.save({ version, marks });
      if (fits) toast(t("The maker has corrected this chart since you made these marks."));
    }
    this.editor = new FramedEditor(drawing, this, {
      faults,
      drop: () => {
        this.#ask(({ landing }) => landing && this.editor.showDrop(landing));
        return true;
      },
      confirmRestart: () => confirmRestart(false),
    });
    this.judge();
  }

  get board(): Board {
    return this.#now.value.board;
  }

  get faults() {
    return this.#now.value.faults;
  }

  write(action: Action, wanted: Changes = []) {
    const board = after(this.board, action, effectOf(this.board, action, wanted));
    if (board !== this.board) this.#show(board);
  }

  playAgain() {
    this.#show({ marks: this.chart.drawing.given, undo: [], redo: [] });
    this.solved.value = null;
  }

  judge() {
    const { board } = this;
    this.refusal.value = null;
    if (this.editor.undecided.length) return;
    this.#ask(({ solved, faults, landing }) => {
      this.#now.value = { board, faults };
      if (solved) this.solved.value = { landing };
    });
  }

  #show(board: Board) {
    this.#now.value = unjudged(board);
    this.#saved.save({ version: this.chart.version, marks: board.marks });
    this.judge();
  }

  /** @param use Unless the board has changed meanwhile. */
  async #ask(use: (verdict: EmbeddedVerdict) => unknown) {
    const [{ marks }, { id, version }] = [this.board, this.chart];
    const answer = await api<EmbeddedVerdict>(`/embed/${id}/verdict`, { version, marks }).catch(
      (refusal: Refusal) => refusal,
    );
    if (marks !== this.board.marks) return;
    this.refusal.value = answer instanceof Refusal ? answer : null;
    if (!(answer instanceof Refusal)) use(answer);
  }
}

function unjudged(board: Board) {
  return { board, faults: [] as Fault[] };
}

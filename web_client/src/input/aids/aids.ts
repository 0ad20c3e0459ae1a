import type { Fault, Hint, Landing, Tool } from "wire";
import { drop } from "../../board/fall";
import { Highlight, type Ring } from "../../board/highlight";
import { describeRings, ringRemarks } from "../../board/ring_words";
import { playedCells, WHITE } from "../../board/slots";
import { lazy } from "../../lib/lazy";
import { sentences, t } from "../../lib/messages";
import { announce, toast } from "../../lib/notices";
import { playSound } from "../../lib/sound";
import { prefs } from "../../lib/storage";
import type { Editor } from "../editor";
import type { Hints } from "../hints/hints";
import type { Intent } from "../intents";
import type { Line, Remarks } from "../state";
import type { Action, Board, Changes } from "../strokes/history";
import { fillText } from "../words";
import { EdgeTools } from "./edge_tools";
import { Finisher } from "./finisher";
import { whyIgnored } from "./ignored";
import { describeLanding, fits, landingText } from "./landing_words";
import type { LocalFault } from "./local_rules";
import { showLoupeOnTouch } from "./loupe";
import { RuleAids } from "./rule_aids";
import { strokeText } from "./stroke_words";
import { TrialMode } from "./trial_mode";
import { Zoom } from "./zoom";

/** A line, and what it points at. */
type Aid = Line & { fault?: Fault; rings?: Ring[] };

// So few are hard to find when they bear notes, and are pointed out unasked.
const LAST_CELLS = 3;

const hintsChunk = lazy(() => import("../hints/hints"));

/** What the editor says and points at, one thing at a time: a drop, a hint, a fault, or the cells that are left. */
export class Aids {
  readonly zoom;
  readonly trials;
  readonly edges;

  #editor;
  #view;
  #highlight;
  #finisher;
  #ruleAids: RuleAids | undefined;
  #hints: Hints | undefined;
  #faults: LocalFault[] = [];
  /** That of the fault which the player has turned to. */
  #rule = "";
  /** The marks for which a drop was asked. */
  #dropOf = "";
  #landing: Landing | null = null;
  #filled = false;

  constructor(editor: Editor) {
    const { view, state, strokes, host } = editor;
    this.#editor = editor;
    this.#view = view;
    this.#highlight = new Highlight(view);
    this.#finisher = new Finisher(view.drawing);
    this.zoom = new Zoom(view, state.hiddenWays);
    this.trials = host.seat && new TrialMode(view, host.seat, strokes);
    this.edges = view.drawing.edges?.length ? new EdgeTools(editor) : undefined;
    showLoupeOnTouch(view);
    if (host.hint)
      hintsChunk.prefetch().then((chunk) => {
        this.#hints = chunk && new chunk.Hints(editor, this.#highlight, this.zoom);
      });
  }

  get #marks() {
    return this.#editor.strokes.board.marks;
  }

  /** False if it had nothing to do. */
  handle(intent: Intent, cursor: number) {
    const { type } = intent;
    if (type === "zoom") this.zoom.by(intent.factor, this.#view.geometry.centres[cursor]);
    else if (type === "toggle-zoom") this.zoom.toggle(cursor);
    else if (type === "pan") this.zoom.look(intent.way);
    else if (type === "trial" || type === "keep" || type === "discard") this.#handleTrial(type);
    else if (type === "hint" && this.#landing && this.#hints?.current) this.lift();
    else if (!this.#landing && this.#hints?.handle(type)) return true;
    else if (type === "hint") this.#askForHint();
    else if (type === "fill") this.#filled = true;
    else if (this.#landing && (type === "drop" || type === "back")) this.lift();
    else if (type === "drop") this.#dropOf = this.#editor.host.drop() ? String(this.#marks) : "";
    else if (type === "next-fault")
      this.#rule = this.#faults[(this.#shownFault + 1) % this.#faults.length]?.rule ?? "";
    else if (type === "back" && this.#filled) this.#filled = false;
    else return false;
    return true;
  }

  /** Follows one of the player's own strokes. */
  wrote(action: Action, before: Board, after: Board) {
    this.trials?.trial.wrote(action, before, after);
    if (after.marks !== before.marks) this.#finish(action);
  }

  /** @param changes A teammate's. */
  yieldTo(changes: Changes) {
    this.trials?.trial.yieldTo(changes);
    // Their page finishes the board, unless our strokes crossed: then only the later maker sees both.
    if (this.#editor.strokes.isWaiting) this.#finish();
  }

  showDrop(landing: Landing) {
    // The player may have marked on since asking, or asked in another tab.
    if (!this.#dropOf || this.#landing) return;
    this.#landing = landing;
    playSound("drop", drop(this.#view, landing));
    const text = landingText(landing, this.#editor.undecided.length);
    announce(sentences(text, describeLanding(this.#view.drawing, landing)));
  }

  lift() {
    this.#landing = null;
    this.#dropOf = "";
    this.#view.lift();
  }

  showHint({ step, marks }: Hint) {
    this.lift();
    this.#hints?.receive(step, marks);
  }

  announceStroke(intent: Intent, cursor: number) {
    announce(strokeText(this.#editor, intent, cursor));
  }

  explainIgnored(cell: number, kind: Tool["kind"]) {
    toast(whyIgnored(this.#view.drawing, cell, kind, this.#view.slots.exits[cell].size > 0));
  }

  /**
   * Lights the board, and gives the words for the cells' labels and for the line, if it has any.
   * @param looked Whether a tap has just lit up a clue in place of marking its cell.
   */
  draw(looked: boolean, cursor: number): { line?: Line; remarks: Remarks } {
    const { state, strokes } = this.#editor;
    const local = this.#drawRuleAids();
    this.#faults = strokes.faults.length ? strokes.faults : (local?.faults ?? []);
    if (this.#dropOf && this.#dropOf !== String(this.#marks)) this.lift();
    const aside = looked ? t("Tap again to mark it.") : "";
    const hint = this.#hints?.draw(!this.#landing, aside);
    const noted = this.edges?.draw(cursor, this.trials?.trial.slotsByLevel(this.#marks).flat() ?? []);
    const { line = noted?.line, remarks } = hint ?? this.#drawAid(aside);
    if (hint) this.#highlight.showFault(null);
    const tried = this.trials?.draw();
    state.isDropped.value = this.#landing !== null;
    state.isOnTrial.value = this.trials?.trial.open ?? false;
    return { line, remarks: { ...noted?.remarks, ...remarks, ...local?.remarks, ...tried } };
  }

  #handleTrial(type: "trial" | "keep" | "discard") {
    this.trials?.handle(type);
    if (type === "keep") this.#finish();
  }

  /** Fills the rest, if that solves the chart. */
  #finish(action: Action = "mark") {
    if (!prefs.load().fillsRest || this.trials?.trial.open) return;
    const rest = this.#finisher.after(action, this.#marks);
    if (rest.length) this.#editor.strokes.write("mark", rest);
  }

  /** A hint costs the record, so none is asked for that could not be shown. */
  async #askForHint() {
    const { hint } = this.#editor.host;
    if (hint && (await hintsChunk.need())) hint();
  }

  #drawRuleAids() {
    const set = prefs.load();
    const isChosen = this.#editor.host.seat?.aids && (set.counts || set.dimClues || set.showBroken);
    if (isChosen) this.#ruleAids ??= new RuleAids(this.#view);
    return this.#ruleAids?.draw(this.#marks, isChosen ? set : null);
  }

  #drawAid(aside: string) {
    const { fault, rings = [], ...line } = this.#aid() ?? { text: "" };
    this.#highlight.showFault(fault ?? null);
    this.#highlight.showRings(rings);
    const text = sentences(line.text, aside);
    return {
      line: text ? { ...line, text } : undefined,
      remarks: { [t("at fault")]: fault?.cells ?? [], ...ringRemarks(this.#view, rings) },
    };
  }

  #aid(): Aid | undefined {
    const left = this.#editor.undecided;
    const isStuck =
      left.length > 0 &&
      (this.#filled || left.length <= LAST_CELLS) &&
      !this.#view.slots.fillable(this.#marks).length;
    this.#filled &&= isStuck;
    if (this.#landing) return this.#landingAid(this.#landing, left.length);
    if (this.#faults.length) return this.#faultAid();
    if (this.trials?.trial.open && prefs.load().fillsRest && this.#finisher.rest(this.#marks).length) {
      const text = t("Every rule holds. Keep what you have tried, and it is solved.");
      return { text, tone: "hint", action: action(t("Keep it"), "keep") };
    }
    // Whoever only shades never has a full board, so would not hear that it is wrong.
    if (prefs.load().fillsRest && this.#finisher.isSpent(this.#marks)) {
      const text = t("Enough cells are Dark, but a rule is broken.");
      return { text, tone: "hint", action: action(t("Fill and check"), "fill") };
    }
    return isStuck ? this.#leftAid(left) : undefined;
  }

  #landingAid(landing: Landing, left: number): Aid {
    const text = landingText(landing, left);
    if (!fits(landing)) return { text };
    const next = left ? action(fillText(this.#view.drawing), "fill") : action(t("Show why"), "back");
    // It was announced as it fell.
    return { text, tone: "hint", spoken: "", action: next };
  }

  /** A rule stays on show for as long as it is broken. */
  get #shownFault() {
    const index = this.#faults.findIndex(({ rule }) => rule === this.#rule);
    return Math.max(0, index);
  }

  #faultAid(): Aid {
    const fault = this.#faults[this.#shownFault];
    const text = fault.text ?? this.#editor.host.faults[fault.rule] ?? t("A rule is broken.");
    const place = { number: this.#shownFault + 1, total: this.#faults.length };
    if (place.total === 1) return { text, tone: "bad", fault };
    const name = t("Fault {number} of {total}. Show the next", place);
    return {
      text,
      tone: "bad",
      spoken: sentences(text, t("Fault {number} of {total}.", place)),
      action: action(t("{number} of {total} ›", place), "next-fault", name),
      fault,
    };
  }

  #leftAid(left: number[]): Aid {
    const rings = left.map((cell): Ring => [cell, null]);
    const note = left.some((cell) => this.#marks[cell] === WHITE) && t("White is only a note here.");
    const count = t(
      "{left, plural, one {# of {all, number} cells to decide: it is ringed.} other {# of {all, number} cells to decide: they are ringed.}}",
      { left: left.length, all: playedCells(this.#view.drawing) },
    );
    const text = sentences(count, note);
    if (left.length > LAST_CELLS) return { text, rings, action: action("×", "back", t("Hide the rings")) };
    return { text, rings, tone: "hint", spoken: sentences(describeRings(this.#view, rings), note) };
  }
}

function action(label: string, type: "fill" | "keep" | "back" | "next-fault", name?: string) {
  return { label, name, intent: { type } };
}

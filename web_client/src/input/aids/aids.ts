import type { Fault, Landing, Step, Tool } from "wire";
import type { SvgBoard } from "../../board/board";
import { drop } from "../../board/fall";
import type { Ring } from "../../board/highlight";
import { Highlight } from "../../board/highlight";
import { describeRings, ringRemarks } from "../../board/ring_words";
import { WHITE } from "../../board/slots";
import type { Intent } from "../intents";
import { addStyles } from "../../lib/styles";
import { announce } from "../ui/announcer";
import { toast } from "../ui/dialogs";
import { OnDemand } from "../ui/on_demand";
import { playSound } from "../ui/sound";
import type { Changes } from "../strokes/history";
import { whyIgnored } from "./ignored";
import { describeLanding, fits, landingText } from "./landing_words";
import type { PendingStrokes } from "../strokes/pending_strokes";
import type { Chosen } from "./rule_aids";
import { fillText } from "./toolbar";
import { TrialMode } from "./trial_mode";
import type { Remark } from "./verdict";

addStyles("aids");

export type Aid = Remark & { text: string; fault?: Fault; rings?: Ring[] };

export interface Host {
  faultTexts: Record<string, string>;
  /** Asks the server. */
  drop: () => boolean;
  /** Likewise. */
  hint?: () => void;
  /** Has it drawn again. */
  ready: () => void;
  handle: (intent: Intent) => void;
  write: (changes: Changes) => void;
  reveal: (cell: number) => void;
  /** Without one there are no trials. */
  seat?: { code: string; round: number };
  strokes: Pick<PendingStrokes, "board" | "write">;
  /** The toolbar's row of them. */
  actions: Element | null;
}

// So few are hard to find when they bear notes, and are pointed out unasked.
const LAST_CELLS = 3;
const TAP_AGAIN = "Tap again to mark it.";

/** What the editor says and points at, one thing at a time: a drop, a hint, a fault, or the cells that are left. */
export class Aids {
  landing: Landing | null = null;

  #view;
  #highlight;
  #editor;
  #marks: number[] = [];
  #faults: (Fault & { text?: string | null })[] = [];
  #rule = "";
  /** The marks for which a drop was asked. */
  #dropOf = "";
  #hints;
  #ruleAids;
  #filled = false;

  constructor(view: SvgBoard, editor: Host) {
    this.#view = view;
    this.#highlight = new Highlight(view);
    this.#editor = editor;
    const load = async () => new (await import("./hint")).Hints(view, this.#highlight, editor);
    this.#hints = new OnDemand("the hints", load, editor.ready);
    if (editor.hint) this.#hints.prefetch();
    const loadRuleAids = async () => new (await import("./rule_aids")).RuleAids(view);
    this.#ruleAids = new OnDemand("the solving aids", loadRuleAids, editor.ready);
    const { seat, actions, strokes, handle } = editor;
    this.trialMode = seat && new TrialMode(view, actions, seat, strokes, handle);
  }

  /** False if it had nothing to do. */
  handle(type: Intent["type"]) {
    const hints = this.#hints.get(type === "hint" && Boolean(this.#editor.hint));
    if (type === "hint" && this.landing && hints?.current) this.lift();
    else if (!this.landing && hints?.handle(type, this.#marks)) return true;
    else if (type === "hint") this.#askForHint();
    else if (type === "fill") this.#filled = true;
    else if (this.landing && (type === "drop" || type === "back")) this.lift();
    else if (type === "drop") this.#dropOf = this.#editor.drop() ? String(this.#marks) : "";
    else if (type === "next-fault")
      this.#rule = this.#faults[(this.#shownFault + 1) % this.#faults.length]?.rule ?? "";
    else if (type === "back" && this.#filled) this.#filled = false;
    else return false;
    return true;
  }

  showDrop(landing: Landing) {
    // The player may have marked on since asking, or asked in another tab.
    if (!this.#dropOf || this.landing) return;
    this.landing = landing;
    playSound("drop", drop(this.#view, landing));
    const left = this.#view.slots.undecided(this.#marks).length;
    announce(landingText(landing, left) + describeLanding(this.#view.drawing, landing));
  }

  lift() {
    this.landing = null;
    this.#dropOf = "";
    this.#view.lift();
  }

  /** A hint costs the record, so none is asked for that could not be shown. */
  async #askForHint() {
    if (!this.#editor.hint) return;
    await this.#hints.prefetch();
    if (this.#hints.get()) this.#editor.hint();
  }

  /** @param from The marks that it was worked out from. */
  showHint(step: Step, from: number[]) {
    this.lift();
    this.#hints.get(false)?.receive(step, from, this.#marks);
  }

  explainIgnored(cell: number, kind: Tool["kind"]) {
    toast(whyIgnored(this.#view.drawing, cell, kind, this.#view.slots.exits[cell].size > 0));
  }

  /**
   * Lights the board, and gives the words for the line under it and for the cells' labels.
   * @param count The plain line.
   * @param looked Whether a tap has just lit up a clue in place of marking its cell.
   * @param chosen The aids that are switched on, if any are.
   */
  render(marks: number[], faults: Fault[], count: string, looked: boolean, chosen: Chosen | null) {
    const local = this.#ruleAids.get(chosen !== null)?.render(marks, chosen);
    [this.#marks, this.#faults] = [marks, faults.length ? faults : (local?.faults ?? [])];
    const aid = this.#aid(faults.length > 0, count, looked);
    const tried = this.trialMode?.render() ?? [];
    return { ...aid, labels: { ...aid.labels, ...local?.labels, "on trial": tried } };
  }

  /** @param refused Whether the server has found the full board wrong. */
  #aid(refused: boolean, count: string, looked: boolean) {
    const [{ slots }, marks] = [this.#view, this.#marks];
    if (this.#dropOf && this.#dropOf !== String(marks)) this.lift();
    const hints = this.#hints.get(false);
    hints?.follow(marks, refused);
    const hint = hints?.render(!this.landing, looked ? TAP_AGAIN : "");
    const left = slots.undecided(marks);
    const fillable = slots.fillable(marks).length > 0;
    this.#filled &&= left.length > 0 && !fillable;
    if (hint) {
      this.#highlight.showFault(null);
      return { ...hint, tone: "hint" as const };
    }

    let aid: Aid = { text: count };
    if (this.landing) aid = this.#landingAid(this.landing, left.length);
    else if (this.#faults.length) aid = this.#faultAid();
    else if (left.length && !fillable && (this.#filled || left.length <= LAST_CELLS))
      aid = this.#leftAid(left, count);
    if (looked) aid = { ...aid, text: aid.text === count ? TAP_AGAIN : `${aid.text} ${TAP_AGAIN}` };
    const { fault, rings = [] } = aid;
    this.#highlight.showFault(fault ?? null);
    this.#highlight.showRings(rings);
    return { ...aid, labels: { "at fault": fault?.cells ?? [], ...ringRemarks(this.#view, rings) } };
  }

  #landingAid(landing: Landing, left: number): Aid {
    const action = left
      ? this.#action(fillText(this.#view.drawing), "fill")
      : this.#action("Show why", "back");
    // It was announced as it fell, with where it went wrong.
    return { text: landingText(landing, left), ...(fits(landing) && { tone: "hint", spoken: "", action }) };
  }

  /** A rule stays on show for as long as it is broken. */
  get #shownFault() {
    return Math.max(
      0,
      this.#faults.findIndex(({ rule }) => rule === this.#rule),
    );
  }

  #faultAid(): Aid {
    const [fault, total] = [this.#faults[this.#shownFault], this.#faults.length];
    const text = fault.text ?? this.#editor.faultTexts[fault.rule];
    if (total === 1) return { text, tone: "bad", fault };
    const place = `${this.#shownFault + 1} of ${total}`;
    const action = this.#action(`${place} ›`, "next-fault", `Fault ${place}. Show the next`);
    return { text, tone: "bad", spoken: `${text} Fault ${place}.`, action, fault };
  }

  #leftAid(left: number[], count: string): Aid {
    const rings: Ring[] = left.map((cell) => [cell, null]);
    const noted = left.some((cell) => this.#marks[cell] === WHITE) ? " White is only a note here." : "";
    const text = `${count}: ${left.length === 1 ? "it is" : "they are"} ringed.${noted}`;
    if (left.length > LAST_CELLS) return { text, rings, action: this.#action("×", "back", "Hide the rings") };
    return { text, rings, tone: "hint", spoken: `${describeRings(this.#view, rings)}${noted}` };
  }

  #action(label: string, type: "fill" | "back" | "next-fault", name?: string) {
    return { label, name, run: () => this.#editor.handle({ type }) };
  }
}

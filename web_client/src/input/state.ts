// What the editor shows around its board. `parts/editor` draws it.

import { type Signal, signal } from "@preact/signals";
import type { Drawing } from "wire";
import { DIGITS } from "../board/slots";
import type { Intent, Way } from "./intents";

/** The line under the board. */
export interface Line {
  text: string;
  /** Without one it is not read out: a count would be a nuisance. */
  tone?: "bad" | "hint";
  /** If not the text. */
  spoken?: string;
  action?: { label: string; name?: string; intent: Intent };
  /** Takes the place of the text and the button. */
  hint?: HintCard;
}

export interface HintCard {
  name: string;
  /** `key` explains what the stage draws, and `onward` is on the button that leaves it. */
  stages: { reason: string; key: string; onward: string }[];
  shown: number;
  /** Shows in place of the key. */
  aside: string;
  canSkip: boolean;
}

/** Words for cells' labels, and the cells that each is true of. */
export type Remarks = Record<string, number[]>;

export type EditorState = ReturnType<typeof editorState>;

/** Each is a signal of its own, so that a stroke changes only a text node. */
export function editorState({ tools }: Drawing) {
  return {
    tool: signal(tools[0]),
    /** What Enter, or a gamepad, writes with a digit tool. */
    digit: signal(DIGITS[0]),
    canUndo: signal(false),
    canRedo: signal(false),
    isDropped: signal(false),
    isOnTrial: signal(false),
    /** Where a zoomed board has more to show. */
    hiddenWays: signal<Way[]>([]),
    text: signal(""),
    remark: signal<Pick<Line, "tone" | "action" | "hint">>({}),
  };
}

/** Leaves the signal alone if it holds the like already. */
export function put<Value>(place: Signal<Value>, value: Value) {
  if (JSON.stringify(place.peek()) !== JSON.stringify(value)) place.value = value;
}

// The chart that is being edited. Every part of the page reads it here, and changes it only through `edit`.

import { computed, signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import type { BoardSymmetry } from "wire";
import type { SvgBoard } from "../../board/board";
import type { Box, Point } from "../../board/geometry";
import { site } from "../../lib/site";
import { type ChartFile, emptyChart, puzzleTextOf, tidied } from "./chart";
import { knownEasel } from "./easels";
import { begun, redone, stepped, undone } from "./history";
import { type Picture, pictureOf } from "./picture";

export const history = signal(begun(emptyChart(site.genres[0].id, site.genres[0].first_size)));
/** Changes when another draft is opened. */
export const draftId = signal("");

export const draft = computed(() => history.value.now);
/** As a chart file. */
export const text = computed(() => JSON.stringify(draft.value));
/** The same without title and author, so it stays as it is while those are typed. */
export const puzzleText = computed(() => puzzleTextOf(draft.value));

let lastPicture: Picture | null = null;

/**
 * The draft's drawing, and where each clue is. It is the same object until the puzzle changes.
 * After a change of size it is the old one, until the new board has arrived: see `isCurrent`.
 */
export const picture = computed(() => {
  const easel = knownEasel(draft.value);
  if (easel && (!lastPicture || puzzleTextOf(lastPicture.chart) !== puzzleText.value))
    lastPicture = pictureOf(easel, draft.value);
  return lastPicture;
});
/** Whether `picture` shows the draft. */
export const isCurrent = computed(() => !!picture.value && picture.value.easel === knownEasel(draft.value));

export const wantedSymmetry = signal<BoardSymmetry["id"] | null>(null);
/** The one that the setter has chosen, if this board has it. */
export const symmetry = computed(
  () => picture.value?.easel.symmetries.find(({ id }) => id === wantedSymmetry.value) ?? null,
);

/**
 * One step of undo. It applies no symmetry.
 * @param change Gives a new chart, with walls and clues in any order.
 * @param run Edits in a row with the same one are undone together.
 */
export function edit(change: (chart: ChartFile) => ChartFile, run?: string) {
  const before = draft.peek();
  const after = tidied(change(before));
  if (puzzleTextOf(after) !== puzzleText.peek()) after.difficulty = after.teaches = undefined;
  if (JSON.stringify(after) !== text.peek()) history.value = stepped(history.peek(), after, run);
}

export function undo() {
  history.value = undone(history.peek());
}

export function redo() {
  history.value = redone(history.peek());
}

/**
 * Draws on the board. `view` is a new one after each edit, of `picture.drawing` with its given marks.
 * A layer may show other marks on it, and add to its `overlay`. What it returns is not shown on the board.
 */
export type Layer = FunctionComponent<{ view: SvgBoard; picture: Picture }>;

/** Somewhere that a tool acts. It may lie outside the board, which then makes room for it. */
export interface Spot {
  point: Point;
  /** With one, the spot is that polygon. Otherwise it is the point's surroundings. */
  outline?: Point[];
  /** The side that it is. If all of a tool's spots have one, a drag goes from corner to corner. */
  side?: [Point, Point];
  /** For screen readers. */
  name: string;
}

/** The board gives it a pointer, a finger and a keyboard cursor, and shows what a drag has swept. */
export interface BoardTool {
  id: string;
  label: string;
  icon: ComponentChildren;
  /** One sentence on how to use it. */
  help: string;
  /** A letter that chooses it. */
  key?: string;
  /** Signals that it reads are followed. With none, the tool is not offered. */
  spots: (picture: Picture) => Spot[];
  /**
   * Once for each tap, drag or Enter.
   * @param swept Places in `spots`, in the order in which they were met.
   * @param erases It was the right button, or Delete.
   */
  apply: (swept: number[], erases: boolean) => void;
  /** What the board shows, for a tool that changes the board itself. While it is the same object, nothing moves. */
  frame?: (picture: Picture) => Box;
  /** Shown under the tools while it is chosen. */
  Pad?: FunctionComponent;
  /** A tap only chooses a spot, and keys then act there. True if the key was used. */
  type?: (key: string) => boolean;
  /** The cells that light up while the pointer or the cursor is at a spot. */
  lit?: (spot: number) => number[];
  /** The spots that the symmetry adds to this one. */
  partners?: (spot: number) => number[];
  /** What a spot holds now, for screen readers. */
  holds?: (spot: number) => string;
}

export const layers = signal<Layer[]>([]);
export const addedTools = signal<BoardTool[]>([]);
export const chosenToolId = signal("");

export function addLayer(layer: Layer) {
  layers.value = [...layers.peek(), layer];
}

/** It comes after the genre's own tools. */
export function addTool(tool: BoardTool) {
  addedTools.value = [...addedTools.peek(), tool];
}

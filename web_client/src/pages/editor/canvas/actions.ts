// What a pointer, the keys and a gamepad do on the board.

import { batch, effect, signal } from "@preact/signals";
import { distance, type Point } from "../../../board/geometry";
import { type Intent, WAYS, type Way } from "../../../input/intents";
import { listed } from "../../../lib/messages";
import { announce } from "../../../lib/notices";
import { type BoardTool, chosenToolId, draftId, isCurrent, picture, redo, undo } from "../state";
import { clueTools, cursorSpot, spots, tool, tools } from "../tools/chosen";
import { BACK, LESS, MORE, TURN } from "../tools/typed";
import { cursor } from "./cursor";
import { nearestSpot, type Sweep, spotAt, spotTowards } from "./spots";
import type { Surface } from "./surface";

export const surface = signal<Surface | null>(null);
/** The spots that a drag, or Shift and the arrow keys, have met so far. */
export const swept = signal<number[]>([]);
export const hovered = signal<number | null>(null);
export const byKeys = signal(false);

effect(() => {
  void spots.value;
  swept.value = [];
  hovered.value = null;
});
effect(() => {
  void draftId.value;
  cursor.value = null;
});

/** The keys that only the board has, while it has the focus. The rest come as intents. */
const TYPED_KEYS: Record<string, string | undefined> = { PageUp: MORE, PageDown: LESS };

export function applySweep({ swept: met, start }: Sweep, erases: boolean) {
  if (met.length) return use(met, erases);
  // A tap where only another kind of number can go takes up that tool.
  const [shown, held] = [picture.peek(), tool.peek()];
  if (!shown || !start || !held?.type) return;
  for (const other of clueTools.peek()) {
    const spot = other.type ? spotAt(other.spots(shown), start, 0) : null;
    if (spot === null) continue;
    chosenToolId.value = other.id;
    return use([spot], erases);
  }
}

function use(chosen: number[], erases: boolean) {
  if (!isCurrent.peek()) return;
  batch(() => {
    cursor.value = { point: spots.peek()[chosen[chosen.length - 1]].point };
    swept.value = [];
    tool.peek()?.apply(chosen, erases);
  });
}

/** A tool's spot that is nearest to the cursor. */
function spotOf(some: BoardTool | undefined) {
  const [shown, here] = [picture.peek(), cursor.peek()];
  const all = (shown && some?.spots(shown)) ?? [];
  const index = here && nearestSpot(all, here.point);
  return index === null || !here
    ? null
    : { index, spot: all[index], gap: distance(all[index].point, here.point) };
}

function sayWhatIsHere(some = tool.peek()) {
  const found = spotOf(some);
  if (found) announce(listed([some?.holds?.(found.index), found.spot.name], "unit"));
}

/** A number can be typed with any tool in hand, so a room and its number need no change of tool. */
function typingTool() {
  const gapOf = (some: BoardTool) => spotOf(some)?.gap ?? 0;
  const [nearest] = clueTools
    .peek()
    .filter(({ type }) => type)
    .sort((a, b) => gapOf(a) - gapOf(b));
  return tool.peek()?.type ? tool.peek() : nearest;
}

/** The first key shows the cursor, and later ones move it. */
function moveCursor(next: (spot: number) => number, sweeps = false) {
  const [from, board] = [cursorSpot.peek(), surface.peek()];
  const to = from === null ? 0 : next(from);
  const spot = spots.peek()[to];
  if (!spot) return true;
  batch(() => {
    byKeys.value = true;
    cursor.value = { point: spot.point };
    swept.value = sweeps ? [...new Set([...swept.peek(), from ?? to, to])] : [];
  });
  board?.element.focus({ preventScroll: true });
  board?.zoom.reveal(board.cellNear(spot.point));
  sayWhatIsHere();
  return true;
}

function step(direction: Point, sweeps = false) {
  return moveCursor((from) => spotTowards(spots.peek(), from, direction), sweeps);
}

function useAtCursor(erases: boolean) {
  const [spot, chosen] = [cursorSpot.peek(), swept.peek()];
  // Nothing is done at a cursor that cannot be seen.
  if (spot === null || !(byKeys.peek() || tool.peek()?.type)) return moveCursor((from) => from);
  if (!erases || chosen.length || !type(BACK)) use(chosen.length ? chosen : [spot], erases);
  byKeys.value = true;
  sayWhatIsHere();
  return true;
}

function type(key: string, typist = tool.peek()) {
  return isCurrent.peek() && !!typist?.type?.(key);
}

function choose(next: BoardTool | undefined) {
  if (!next) return false;
  chosenToolId.value = next.id;
  announce(next.label);
  return true;
}

function toolAfter(among: BoardTool[], by: number) {
  const index = among.findIndex(({ id }) => id === tool.peek()?.id);
  return among.at((index + by) % among.length);
}

function onKey(key: string) {
  const typist = typingTool();
  if (type(key, typist)) {
    sayWhatIsHere(typist);
    return true;
  }
  if (key === "c") return choose(toolAfter(clueTools.peek(), 1));
  if (key === "[" || key === "]") return choose(toolAfter(tools.peek(), key === "]" ? 1 : -1));
  const count = spots.peek().length;
  if (key === "," || key === ".") return moveCursor((from) => (from + (key === "." ? 1 : count - 1)) % count);
  return choose(tools.peek().find((each) => each.key === key));
}

export function onBoardKey(event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const way = WAYS[event.key.replace("Arrow", "").toLowerCase() as Way];
  const isEnd = event.key === "Home" || event.key === "End";
  const typed = TYPED_KEYS[event.key] ?? (event.key === "?" && "?");
  const wasUsed =
    (way && event.shiftKey && step(way, true)) ||
    (isEnd && moveCursor(() => (event.key === "Home" ? 0 : spots.peek().length - 1))) ||
    (typed && onKey(typed));
  if (!wasUsed) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Hears the keys and the gamepad. True if the intent was used. */
export function handle(intent: Intent): boolean {
  const board = surface.peek();
  // Elsewhere on the page, these keys scroll it or belong to a control.
  const isOnBoard = document.activeElement === board?.element || document.activeElement === document.body;
  const near = board?.cellNear(cursor.peek()?.point) ?? 0;
  switch (intent.type) {
    case "undo":
    case "redo":
      (intent.type === "undo" ? undo : redo)();
      return true;
    case "move":
      return isOnBoard && step(intent.direction);
    case "apply":
    case "erase":
      return isOnBoard && useAtCursor(intent.type === "erase");
    case "key":
      return onKey(intent.key);
    case "turn":
      return onKey(TURN);
    case "next-tool":
      return onKey("]");
    case "zoom":
      board?.zoom.by(intent.factor, board.geometry.centres[near]);
      return true;
    case "toggle-zoom":
      board?.zoom.toggle(near);
      return true;
    case "back":
      swept.value = [];
      cursor.value = null;
      return false;
    default:
      return false;
  }
}

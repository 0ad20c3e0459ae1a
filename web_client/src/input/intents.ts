// What a player means, whichever device they said it with.

import type { Point } from "../board/geometry";

export type Way = "left" | "right" | "up" | "down";

export type Intent =
  | { type: "move"; direction: Point }
  | { type: "zoom"; factor: number }
  | { type: "pan"; way: Way }
  | { type: "toggle-zoom" }
  | { type: "key"; key: string }
  | { type: "tool"; id: string }
  | { type: "digit"; digit: number }
  | { type: "apply" | "erase" | "undo" | "redo" | "drop" | "fill" | "restart" | "next-tool" | "turn" }
  | { type: "trial" | "keep" | "discard" }
  | { type: "hint" | "hint-on" | "hint-back" | "hint-skip" }
  | { type: "next-fault" | "back" | "rules" | "menu" | "mute" };

export const WAYS: Record<Way, Point> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

export function move(way: Way): Intent {
  return { type: "move", direction: WAYS[way] };
}

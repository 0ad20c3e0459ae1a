// What a player means, whichever device they said it with.

export type Intent =
  | { type: "move"; direction: import("../board/geometry").Point }
  | { type: "zoom"; factor: number }
  | { type: "toggle-zoom" }
  | { type: "key"; key: string }
  | { type: "tool"; id: string }
  | { type: "digit"; digit: number }
  | { type: "apply" | "erase" | "undo" | "redo" | "drop" | "fill" | "restart" | "next-tool" | "turn" }
  | { type: "trial" | "keep" | "discard" }
  | { type: "hint" | "hint-on" | "hint-back" | "hint-skip" }
  | { type: "next-fault" | "back" | "rules" | "menu" | "mute" };

export const MOVE: Record<"up" | "down" | "left" | "right", Intent> = {
  up: { type: "move", direction: [0, -1] },
  down: { type: "move", direction: [0, 1] },
  left: { type: "move", direction: [-1, 0] },
  right: { type: "move", direction: [1, 0] },
};

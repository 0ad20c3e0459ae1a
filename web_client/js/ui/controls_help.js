import { h } from "../lib/dom.js";

// Keys are in brackets.
const CONTROLS = [
  ["Mouse, touch", "Choose a tool, then tap or drag. Right-click marks White."],
  ["[↑] [↓] [←] [→]", "Move. [Enter] or [Space] applies the tool, and [Delete] erases."],
  ["[D] [W] [E]", "Dark, White, Erase. Also [1] [2] [0], on a board without digits."],
  [
    "[L] [X]",
    "Line, Cross. Drag to draw, and again to erase. With keys, [Enter] begins and ends a line, arrows draw, and [T] swings its last piece.",
  ],
  ["[N] [P]", "Digit, Pencil. Choose a cell, then type or use the pad. The same digit again takes it out."],
  ["[Z] [Y]", "Undo, redo."],
  ["[Q] [K] [J]", "Start a trial, keep its marks, or discard them. The menu has these too."],
  ["[G] [F] [R]", "Drop, fill the rest, restart."],
  ["[H] [B]", "In solo play, a hint. [H] again tells more, and in the end makes the marks. [B] goes back."],
  ["[T] [Esc]", "Show the next fault; dismiss a hint or the drop."],
  ["[+] [-]", "Zoom. Two fingers, or Ctrl and the wheel, zoom and pan too."],
  ["[M]", "Mute the sounds, or bring them back."],
  [
    "Gamepad",
    "D-pad moves, A applies, X changes tool, LB and RB undo and redo, LT swings a line, picks a digit or shows the next fault or more of a hint, RT drops, B goes back, Y shows the rules, Start opens the menu. Select starts a trial; a press of the right stick keeps it, and of the left discards it.",
  ],
];

export function controlsHelp() {
  const rows = CONTROLS.flatMap(([input, effect]) => [
    h("dt", {}, ...withKeys(input)),
    h("dd", {}, ...withKeys(effect)),
  ]);
  return h("details", {}, h("summary", {}, "Controls"), h("dl", { class: "controls" }, ...rows));
}

/** @param {string} text */
function withKeys(text) {
  return text.split(/\[(.+?)\]/).map((part, index) => (index % 2 ? h("kbd", {}, part) : part));
}

import type { ComponentChildren } from "preact";
import { rich, t } from "../../lib/messages";

const TAGS = { k: (key: ComponentChildren) => <kbd>{key}</kbd> };

/** Keys, or the name of a device; and what they do. */
const CONTROLS: [string[] | string, ComponentChildren][] = [
  [t("Mouse, touch"), t("Choose a tool, then tap or drag. Right-click marks White.")],
  [[..."↑↓←→"], rich("Move. <k>Enter</k> or <k>Space</k> applies the tool, and <k>Delete</k> erases.", TAGS)],
  [[..."DWE"], rich("Dark, White, Erase. Also <k>1</k> <k>2</k> <k>0</k>, on a board without digits.", TAGS)],
  [
    [..."LX"],
    rich(
      "Line, Cross. Drag to draw, and again to erase. With keys, <k>Enter</k> begins and ends a line, arrows draw, and <k>T</k> swings its last piece.",
      TAGS,
    ),
  ],
  [
    [..."NP"],
    t("Digit, Pencil. Choose a cell, then type or use the pad. The same digit again takes it out."),
  ],
  [
    [..."LX"],
    rich(
      "Wall, Open, on a board that takes notes on edges. Tap an edge, or drag. With keys, <k>T</k> chooses an edge of the cell, and <k>Enter</k> notes it.",
      TAGS,
    ),
  ],
  [[..."ZY"], t("Undo, redo.")],
  [[..."QKJ"], t("Start a trial, keep its marks, or discard them. The menu has these too.")],
  [[..."GFR"], t("Drop, fill the rest, restart.")],
  [
    [..."HB"],
    rich(
      "In solo play, a hint. <k>H</k> again tells more, and in the end makes the marks. <k>B</k> goes back.",
      TAGS,
    ),
  ],
  [["T", t("Esc")], t("Show the next fault; dismiss a hint or the drop.")],
  [[..."+-"], t("Zoom. Two fingers, or Ctrl and the wheel, zoom and pan too.")],
  [["U"], t("In practice, pause or resume.")],
  [["M"], t("Mute the sounds, or bring them back.")],
  [
    t("Gamepad"),
    t(
      "D-pad moves, A applies, X changes tool, LB and RB undo and redo, LT swings a line, picks a digit or an edge, or shows the next fault or more of a hint, RT drops, B goes back, Y shows the rules, Start opens the menu. Select starts a trial; a press of the right stick keeps it, and of the left discards it.",
    ),
  ],
];

export function ControlsHelp() {
  return (
    <details>
      <summary>{t("Controls")}</summary>
      <dl class="controls">
        {CONTROLS.map(([input, effect]) => (
          <>
            <dt>{typeof input === "string" ? input : input.map((key) => [TAGS.k(key), " "])}</dt>
            <dd>{effect}</dd>
          </>
        ))}
      </dl>
    </details>
  );
}

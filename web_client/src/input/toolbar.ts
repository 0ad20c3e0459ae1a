import type { Drawing, Tool } from "wire";
import { DIGITS } from "../board/slots";
import type { Intent } from "../input/intents";
import { button, h, icon } from "../lib/dom";

const MOST_CELLS_WITHOUT_ZOOM = 36;

export function toolbar(
  place: HTMLElement,
  drawing: Drawing,
  hints: boolean,
  handle: (intent: Intent) => void,
) {
  const tools = drawing.tools.map((tool) =>
    button(
      { title: `${tool.label} (${tool.keys.join(" or ").toUpperCase()})` },
      () => handle({ type: "tool", id: tool.id }),
      h("span", { class: `swatch ${tool.id}`, "aria-hidden": "true" }),
      tool.label,
    ),
  );
  const digits = (drawing.digits?.length ? DIGITS : []).map((digit) =>
    button({}, () => handle({ type: "digit", digit }), String(digit)),
  );
  const action = (
    type: "undo" | "redo" | "drop" | "fill" | "restart" | "hint",
    label: string,
    title: string,
  ) => button({ title, class: type === "restart" && type }, () => handle({ type }), icon(type), label);
  const undo = action("undo", "Undo", "Undo (Z)");
  const redo = action("redo", "Redo", "Redo (Y)");
  const drop = action("drop", "Drop", "Let your stones fall (G)");
  const fill = action("fill", "Fill rest", `${fillText(drawing)} (F)`);
  const restart = action("restart", "Restart", "Clear the board (R)");
  const zoom = button(
    { class: "zoom", title: "Zoom in or out (+ and -)", "aria-pressed": "false" },
    () => handle({ type: "toggle-zoom" }),
    icon("zoom"),
    "Zoom",
  );
  place.replaceChildren(
    h("div", { class: "pad", role: "group", "aria-label": "Digits", hidden: !digits.length }, ...digits),
    h(
      "div",
      { class: "tools", role: "group", "aria-label": "Tools" },
      ...tools,
      drawing.cells.length > MOST_CELLS_WITHOUT_ZOOM && zoom,
    ),
    h(
      "div",
      {},
      undo,
      redo,
      drawing.can_drop && drop,
      fill,
      restart,
      hints && action("hint", "Hint", "A hint, or more of it (H)"),
    ),
  );
  // A click leaves the focus on the board, so that Space goes on marking.
  place.onmousedown = (event) => event.preventDefault();

  /** @param {{tool: Tool, digit: number, canUndo: boolean, canRedo: boolean, dropped: boolean}} state  */
  return ({ tool, digit, canUndo, canRedo, dropped }) => {
    for (const [index, element] of tools.entries())
      element.ariaPressed = String(drawing.tools[index] === tool);
    for (const [index, key] of digits.entries()) key.classList.toggle("chosen", DIGITS[index] === digit);
    place.dataset.kind = tool.kind;
    undo.disabled = !canUndo;
    redo.disabled = !canRedo;
    drop.ariaPressed = String(dropped);
  };
}

export function fillText({ tools, fill }: Drawing) {
  return `Fill the rest ${tools.find((tool) => tool.kind === "shade" && tool.value === fill)?.label}`;
}

import { prefs } from "../../lib/storage";
import { type Intent, move } from "../intents";
import { keysOf } from "./keys";

const KEYS: Record<string, Intent | undefined> = {
  arrowup: move("up"),
  arrowdown: move("down"),
  arrowleft: move("left"),
  arrowright: move("right"),
  enter: { type: "apply" },
  " ": { type: "apply" },
  delete: { type: "erase" },
  backspace: { type: "erase" },
  z: { type: "undo" },
  y: { type: "redo" },
  g: { type: "drop" },
  f: { type: "fill" },
  r: { type: "restart" },
  m: { type: "mute" },
  t: { type: "turn" },
  h: { type: "hint" },
  b: { type: "hint-back" },
  q: { type: "trial" },
  k: { type: "keep" },
  j: { type: "discard" },
  "+": { type: "zoom", factor: 1.4 },
  "=": { type: "zoom", factor: 1.4 },
  "-": { type: "zoom", factor: 1 / 1.4 },
  escape: { type: "back" },
  "?": { type: "rules" },
};
const REPEATING = ["move", "undo", "redo"];

/** @param handle True if the intent was used. */
export function watchKeyboard(handle: (intent: Intent) => boolean) {
  addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.altKey || target.matches("input, textarea, select") || document.querySelector("dialog[open]"))
      return;
    const wasUsed = keysOf(event).some((key) => {
      const intent = intentOf(key, event, target);
      return intent && (!event.repeat || REPEATING.includes(intent.type)) && handle(intent);
    });
    if (wasUsed) event.preventDefault();
  });
}

function intentOf(key: string, event: KeyboardEvent, target: Element): Intent | undefined {
  if (event.ctrlKey || event.metaKey) {
    return key === "z" || key === "y" ? KEYS[event.shiftKey ? "y" : key] : undefined;
  }
  // Speech input types letters by accident. Digits on the board are its content, and no shortcut.
  const isContent = /^\d$/.test(key) && target.matches("[role=gridcell]");
  if (/^\S$/u.test(key) && !isContent && prefs.load().noShortcuts) return;
  const intent = KEYS[key] ?? { type: "key", key };
  return intent.type === "apply" && target.matches("button, a, summary") ? undefined : intent;
}

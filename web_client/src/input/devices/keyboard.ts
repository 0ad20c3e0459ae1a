import { prefs } from "../../lib/storage";
import type { Intent } from "../intents";
import { MOVE } from "../intents";

const KEYS: Record<string, Intent | undefined> = {
  arrowup: MOVE.up,
  arrowdown: MOVE.down,
  arrowleft: MOVE.left,
  arrowright: MOVE.right,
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
    const intent = intentOf(event);
    if (!intent || (event.repeat && !REPEATING.includes(intent.type))) return;
    if (handle(intent)) event.preventDefault();
  });
}

function intentOf(event: KeyboardEvent): Intent | undefined {
  const target = event.target instanceof Element ? event.target : document.body;
  if (event.altKey || target.matches("input, textarea, select") || document.querySelector("dialog[open]"))
    return;
  // The character, not the key's place, so that Dvorak and AZERTY work. Other scripts have only the place.
  const key = (
    /^[^\P{L}\p{Script=Latin}]$/u.test(event.key) ? event.code.replace("Key", "") : event.key
  ).toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    return key === "z" || key === "y" ? KEYS[event.shiftKey ? "y" : key] : undefined;
  }
  // Speech input types letters by accident. Digits on the board are its content, and no shortcut.
  const isContent = /^\d$/.test(key) && target.matches("[role=gridcell]");
  if (/^\S$/u.test(key) && !isContent && prefs.load().noShortcuts) return;
  const intent = KEYS[key] ?? { type: "key", key };
  return intent.type === "apply" && target.matches("button, a, summary") ? undefined : intent;
}

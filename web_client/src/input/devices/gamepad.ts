import { type Intent, move } from "../intents";

/** By button, in the standard mapping. */
const BUTTONS: [number, Intent][] = [
  [0, { type: "apply" }],
  [1, { type: "back" }],
  [2, { type: "next-tool" }],
  [3, { type: "rules" }],
  [4, { type: "undo" }],
  [5, { type: "redo" }],
  [6, { type: "turn" }],
  [7, { type: "drop" }],
  [8, { type: "trial" }],
  [9, { type: "menu" }],
  [10, { type: "discard" }],
  [11, { type: "keep" }],
  [12, move("up")],
  [13, move("down")],
  [14, move("left")],
  [15, move("right")],
];
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

/** What `handle` does not use works the page itself, so that a pad alone gets through lobby and dialogs. */
export function watchGamepad(handle: (intent: Intent) => boolean) {
  /** When each held button fires next. */
  const held = new Map<number, number>();
  let polling = false;

  function poll(now: number) {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
    for (const [index, intent] of BUTTONS) {
      const due = held.get(index);
      if (!pads.some((pad) => pad.buttons[index]?.pressed)) held.delete(index);
      else if (due === undefined || now >= due) {
        const wait = due === undefined ? FIRST_REPEAT_MS : REPEAT_MS;
        held.set(index, intent.type === "move" ? now + wait : Infinity);
        const dialog = [...document.querySelectorAll("dialog")].findLast((dialog) => dialog.open);
        if (dialog || !handle(intent)) navigatePage(intent, dialog);
      }
    }
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  }

  function begin() {
    if (!polling) requestAnimationFrame(poll);
    polling = true;
  }
  addEventListener("gamepadconnected", begin);
  begin();
}

function navigatePage(intent: Intent, dialog: HTMLDialogElement | undefined) {
  const focused = document.activeElement;
  document.documentElement.classList.add("by-pad");
  if (["back", "rules", "menu"].includes(intent.type)) dialog?.close("");
  if (intent.type === "apply" && focused instanceof HTMLElement) focused.click();
  if (intent.type !== "move") return;

  const [dx, dy] = intent.direction;
  if (dx && focused instanceof HTMLSelectElement) {
    focused.selectedIndex = (focused.selectedIndex + dx + focused.length) % focused.length;
    focused.dispatchEvent(new Event("change", { bubbles: true }));
    return;
  }
  const stops = [...(dialog ?? document).querySelectorAll("a[href], button:enabled, input, select, summary")]
    .filter((stop) => stop instanceof HTMLElement)
    .filter((stop) => stop.getClientRects().length);
  const place = focused instanceof HTMLElement ? stops.indexOf(focused) : -1;
  stops.at((place + dx + dy) % stops.length)?.focus();
}

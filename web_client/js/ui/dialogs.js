import { byId, h } from "../lib/dom.js";

const TOAST_MS = 4500;

/**
 * @param {string} title
 * @param {string} text
 * @param {string} action
 * @returns {Promise<boolean>}
 */
export function confirmed(title, text, action, refusal = "Cancel") {
  const dialog = byId("confirm", HTMLDialogElement);
  byId("confirm-title").textContent = title;
  byId("confirm-text").textContent = text;
  byId("confirm-yes").textContent = action;
  byId("confirm-no").textContent = refusal;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close("");
}

/** @param {string} text */
export function toast(text) {
  const note = h("p", {}, text);
  byId("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** @param {{message: string}} refusal */
export function toastError({ message }) {
  toast(message);
}

/** A press beside a dialog closes it. WebKit has no `closedby` to do that. */
export function closeDialogsFromOutside() {
  /** @param {MouseEvent} event */
  function dialogMissedBy({ target, clientX: x, clientY: y }) {
    if (!(target instanceof HTMLDialogElement)) return null;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    return x < left || x > right || y < top || y > bottom ? target : null;
  }
  /** @type {HTMLDialogElement | null} A drag that selects text may end outside, and must close nothing. */
  let pressedBeside = null;
  addEventListener("pointerdown", (event) => {
    pressedBeside = dialogMissedBy(event);
  });
  addEventListener("click", (event) => dialogMissedBy(event) === pressedBeside && pressedBeside?.close(""));
}

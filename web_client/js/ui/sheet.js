// A dialog that is made when it is needed, and goes when it closes.

/** @import {Child} from "../lib/dom.js" */
import { h } from "../lib/dom.js";

/**
 * @param {string} id An earlier dialog with this id gives way.
 * @param {Child} title
 * @param {...Child} children
 */
export function openSheet(id, title, ...children) {
  const head = h(
    "form",
    { method: "dialog", class: "dialog-head" },
    h("h2", { id: `${id}-title` }, title),
    h("button", { class: "quiet" }, "Close"),
  );
  return openDialog(id, head, ...children);
}

/**
 * @param {string} id Its heading is among the children, with the id `ID-title`.
 * @param {...Child} children
 */
export function openDialog(id, ...children) {
  const dialog = h("dialog", { id, "aria-labelledby": `${id}-title` }, ...children);
  document.getElementById(id)?.remove();
  document.body.append(dialog);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return dialog;
}

/**
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} The value that it closed with.
 */
export function answerOf(dialog) {
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

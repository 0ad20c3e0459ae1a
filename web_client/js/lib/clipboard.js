import { h } from "./dom.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page from the home network is no secure context, and has no `navigator.clipboard`.
    const focused = document.activeElement;
    const field = h("textarea", { class: "unseen", readonly: true }, text);
    (focused?.parentElement ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}

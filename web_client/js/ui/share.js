import { copy } from "../lib/clipboard.js";
import { toast, toastError } from "./dialogs.js";

/** @param {string | Promise<string>} text If it fails, its message is shown. */
export async function share(text, done = "Link copied.") {
  try {
    if (await copy(text)) return toast(done);
  } catch (refusal) {
    return toastError(/** @type {Error} */ (refusal));
  }
  const sheet = await import("./copy_sheet.js").catch(console.error);
  if (sheet) sheet.offerCopy(await text, done);
  else prompt("Copy this:", await text);
}

/** @param {string} url */
export function worksOnlyHere(url) {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
}

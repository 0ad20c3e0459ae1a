import { copy } from "../lib/clipboard.js";
import { button, h, setText } from "../lib/dom.js";
import { toast } from "./dialogs.js";
import { openSheet } from "./sheet.js";

/**
 * For a browser that would not copy, because the click was a network request ago. This gives it a new click.
 * @param {string} text
 * @param {string} done
 */
export function offerCopy(text, done) {
  const field = h("input", { readonly: true, value: text, "aria-label": "Text to copy" });
  const note = h("p", { class: "muted", role: "status" });
  field.onfocus = () => field.select();
  async function copyNow() {
    if (!(await copy(text))) return setText(note, "Select the text, and copy it by hand.");
    dialog.close();
    toast(done);
  }
  const dialog = openSheet(
    "copy-sheet",
    "Ready to copy",
    field,
    button({ class: "primary" }, copyNow, "Copy"),
    note,
  );
}

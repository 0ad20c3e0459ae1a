/** @import {DailyResult} from "./daily_result.js" */

import { copy } from "../lib/clipboard.js";
import { button, h, setText } from "../lib/dom.js";
import { addStyles } from "../lib/styles.js";
import { resultPicture } from "./result_picture.js";
import { openSheet } from "./sheet.js";

addStyles("share-sheet");

/**
 * Hands the picture and the text to the device's own sheet. Where there is none, as on plain http, they can
 * be copied and saved.
 * @param {DailyResult} result
 * @param {string} text
 */
export async function offer(result, text) {
  const picture = resultPicture(result);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => picture.toBlob(resolve));
  const name = `${result.title.replace(" ", "-")}-${result.date}.png`;
  const file = new File(png ? [png] : [], name, { type: "image/png" });
  if (navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file], text });
    } catch (error) {
      // The player closed the sheet, or it is open already.
      if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
    }
  }
  if (!document.getElementById("share-sheet")) showDialog(picture, file, text);
}

/**
 * The canvas itself is the preview, since the pages' policy lets no image come from a blob.
 * @param {HTMLCanvasElement} picture
 * @param {File} file
 * @param {string} text
 */
function showDialog(picture, file, text) {
  const address = URL.createObjectURL(file);
  const status = h("p", { class: "muted", role: "status" }, "The picture and the text give nothing away.");
  const copyText = async () =>
    setText(status, (await copy(text)) ? "The text is copied." : "Select the text, and copy it by hand.");
  const copyPicture = () =>
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(
      () => setText(status, "The picture is copied."),
      () => setText(status, "This browser would not copy the picture. Save it instead."),
    );
  const dialog = openSheet(
    "share-sheet",
    "Share your result",
    picture,
    h("p", { class: "share-text" }, text),
    h(
      "div",
      { class: "row" },
      button({ class: "primary", autofocus: true }, copyText, "Copy text"),
      "ClipboardItem" in window && button({}, copyPicture, "Copy picture"),
      h("a", { class: "button", href: address, download: file.name }, "Save picture"),
    ),
    status,
  );
  dialog.onclose = () => URL.revokeObjectURL(address);
}

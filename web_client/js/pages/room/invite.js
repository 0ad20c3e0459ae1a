import { byId } from "../../lib/dom.js";
import { share, worksOnlyHere } from "../../ui/share.js";

/** @param {string} url */
export function showInvite(url) {
  const link = byId("link", HTMLInputElement);
  link.value = url;
  link.onfocus = () => link.select();
  byId("copy").onclick = () => share(url);
  byId("copy-watch").onclick = () => share(`${url}/watch`);
  byId("copy-stream").onclick = () =>
    share(`${url}/stream`, "Copied: a page with no background, for streaming.");
  byId("only-here").hidden = !worksOnlyHere(url);
}

import { copy } from "../lib/clipboard.js";
import { byId } from "../lib/dom.js";
import { toast } from "../ui/dialogs.js";

/** @param {string} url */
export function showInvite(url) {
  const link = byId("link", HTMLInputElement);
  link.value = url;
  link.onfocus = () => link.select();
  byId("copy").onclick = () => share(url);
  byId("copy-watch").onclick = () => share(`${url}/watch`);
  byId("only-here").hidden = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
}

/** @param {string} url */
export async function share(url) {
  toast((await copy(url)) ? "Link copied." : `Copy this link: ${url}`);
}

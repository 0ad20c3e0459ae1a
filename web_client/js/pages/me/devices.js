/** @import {DeviceInfo, DeviceList, Link} from "wire" */

import { dateAndTime } from "../../lib/dates.js";
import { button, byId, h } from "../../lib/dom.js";
import { confirmed, toast, toastError } from "../../ui/dialogs.js";
import { share } from "../../ui/share.js";
import { ownApi } from "./identity.js";

/** @typedef {(path: string, body: object, done: string) => void} Change */

/** @type {Change} */
let change;

/** @param {Change} changeProfile Posts, and shows the profile that comes back. */
export function setUpDevices(changeProfile) {
  change = changeProfile;
  byId("recovery").onclick = () => ownApi("/me/recovery", {}).then(showLink, toastError);
  byId("copy-link").onclick = () => share(byId("recovery-link", HTMLInputElement).value);
  byId("replace-link").onclick = () => replaceLink().catch(toastError);
}

export function showDevices() {
  ownApi("/me/devices").then((/** @type {DeviceList} */ list) => {
    byId("devices").replaceChildren(...list.devices.map((device) => deviceRow(device, list)));
    byId("replace-link").hidden = !list.devices.some((device) => device.has_link);
  }, toastError);
}

/**
 * @param {DeviceInfo} device
 * @param {DeviceList} list
 */
function deviceRow(device, list) {
  const isThis = device.id === list.this;
  const facts = [
    isThis && "This device",
    device.since ? `Added ${dateAndTime(device.since)}` : "Your first",
    device.has_link && "Has a recovery link",
  ];
  return h(
    "li",
    {},
    h(
      "span",
      { class: "grow game" },
      h("strong", {}, device.label),
      h("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    ),
    list.devices.length > 1 && button({}, () => signOut(device, isThis), "Sign out"),
  );
}

/**
 * @param {DeviceInfo} device
 * @param {boolean} isThis
 */
async function signOut({ id, label, has_link: hasLink, is_link: isLink }, isThis) {
  const warning = [
    "It becomes a new player. Your profile stays on your other devices.",
    hasLink && "Its recovery link stops working, so save a new one from another device.",
    isLink && "Any device that shares its key is signed out with it.",
  ];
  const title = `Sign out ${isThis ? "this device" : label}?`;
  if (await confirmed(title, warning.filter(Boolean).join(" "), "Sign out"))
    change(`/me/devices/${id}/sign-out`, {}, "Signed out.");
}

async function replaceLink() {
  const { devices } = /** @type {DeviceList} */ (await ownApi("/me/devices"));
  const others = devices.some((device) => device.is_link)
    ? "This device stays signed in. Others that use your first key are signed out, and need the new link."
    : "Your devices stay signed in.";
  if (
    !(await confirmed(
      "Replace your recovery link?",
      `Every earlier link stops working. ${others}`,
      "Replace",
    ))
  )
    return;
  showLink(await ownApi("/me/recovery/replace", {}));
  toast("Replaced. Save the new link.");
}

/** @param {Link} link */
function showLink({ url }) {
  const field = byId("recovery-link", HTMLInputElement);
  field.value = url;
  byId("shown-link").hidden = false;
  field.select();
  showDevices();
}

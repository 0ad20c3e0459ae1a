/** @import {NewRoom, RoomMade} from "wire" */
import { byId } from "./lib/dom.js";
import { api, catalogue, Refusal } from "./net/api.js";
import { setUpChrome } from "./ui/chrome.js";
import { toast, variantAccepted } from "./ui/dialogs.js";
import { playShowcase } from "./ui/showcase.js";

/** @param {NewRoom} wanted */
async function openRoom(wanted) {
  /** @type {RoomMade} */
  const { code } = await api("/rooms", wanted);
  location.assign(`/r/${code}#new`);
}

/**
 * @param {string} text
 * @param {boolean} acceptVariant
 */
async function raceOwnChart(text, acceptVariant = false) {
  try {
    await openRoom({ chart: { source: "text", text, accept_variant: acceptVariant } });
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    if (refusal.code !== "variant-rules") byId("own-chart-error").textContent = refusal.message;
    else if (await variantAccepted(refusal.message)) await raceOwnChart(text, true);
  }
}

setUpChrome();
byId("create").onclick = () => openRoom({}).catch((refusal) => toast(refusal.message));
const ownChart = byId("own-chart", HTMLFormElement);
ownChart.onsubmit = (event) => {
  event.preventDefault();
  raceOwnChart(String(new FormData(ownChart).get("link")));
};
playShowcase(byId("showcase"), (await catalogue()).genres[0].example);

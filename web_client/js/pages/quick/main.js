/** @import {QueuePlace, QueueWish} from "wire" */
/** @import {Refusal} from "../../net/api.js" */
import { byId, setText } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { toast, toastError } from "../../ui/dialogs.js";
import { showBanner, showErrorPage } from "../../ui/errors.js";
import { setUpLayout } from "../../ui/layout.js";
import { ownName } from "../../ui/name_field.js";

const ASK_EVERY_MS = 600;

const [nameForm, name] = [byId("naming-form"), byId("name", HTMLInputElement)];
const keepWaiting = byId("keep-waiting", HTMLInputElement);
const query = new URLSearchParams(location.search);
/** @type {QueueWish} */
const wish = { computers: "soon", again: query.has("again") };
let matched = false;

/** @param {number} count */
const people = (count) => (count === 1 ? "1 other person is" : `${count} other people are`);

/** @param {QueuePlace} place */
function show({ waiting, racing_computers: racing, computers_in_ms: left }) {
  const others = waiting
    ? `${people(waiting)} waiting. Looking for a near rating…`
    : racing
      ? `${people(racing)} racing computers, and can meet you for the next round.`
      : "Looking for rivals… Nobody else is waiting yet.";
  setText(byId("looking"), `${query.has("missed") ? "That race did not come about. " : ""}${others}`);
  const unless =
    wish.computers === "never"
      ? "Your race starts when someone comes. Keep this page in view."
      : left === null
        ? ""
        : `If nobody comes, you race computers in ${Math.ceil(left / 1000)} s, unrated.`;
  setText(byId("alone"), unless);
  byId("computers").hidden = waiting > 0;
}

/** @param {QueueWish["computers"]} computers */
function choose(computers) {
  wish.computers = computers;
  keepWaiting.checked = computers === "never";
}

/** Only while the page is in view, so that nobody is put in a race that they do not see. */
async function keepPlace() {
  try {
    if (!document.hidden) {
      // Someone who is in the middle of their name, or of the rules, is not taken away to computers.
      const typing = document.activeElement === name && name.value;
      const busy = wish.computers === "soon" && (typing || document.querySelector("dialog[open]"));
      /** @type {QueuePlace} */
      const place = await api("/queue", busy ? { ...wish, computers: "never" } : wish);
      showBanner("");
      if (place.code) {
        matched = true;
        // In place of this page, or the Back button would lead into the queue again.
        return location.replace(`/r/${place.code}`);
      }
      show(place);
    }
  } catch (error) {
    const refusal = /** @type {Refusal} */ (error);
    if (refusal.code === "no-identity" || refusal.code === "banned") return showErrorPage(refusal);
    showBanner(refusal.message);
  }
  setTimeout(keepPlace, ASK_EVERY_MS);
}

function leave() {
  if (!matched) fetch("/api/queue/leave", { method: "POST", keepalive: true }).catch(() => {});
}

setUpLayout();
choose("soon");
byId("computers").onclick = () => choose("now");
keepWaiting.onchange = () => choose(keepWaiting.checked ? "never" : "soon");
nameForm.onsubmit = (event) => {
  event.preventDefault();
  api("/me", { name: name.value }).then(() => {
    name.value = "";
    nameForm.hidden = true;
    toast("Your name is saved.");
  }, toastError);
};
addEventListener("visibilitychange", () => document.hidden && leave());
ownName().then(
  (known) => {
    nameForm.hidden = Boolean(known);
  },
  () => {},
);
keepPlace();

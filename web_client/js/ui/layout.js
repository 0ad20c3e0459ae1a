/** @import {Intent} from "../input/intents.js" */
import { watchKeyboard } from "../input/keyboard.js";
import { button, byId } from "../lib/dom.js";
import { prefs } from "../lib/storage.js";
import { closeDialogsFromOutside, toast } from "./dialogs.js";
import { OnDemand } from "./on_demand.js";
import { openRules } from "./rules.js";

/**
 * @typedef {object} Page
 * @property {() => string | undefined} [genre] Whose rules to show.
 * @property {() => [string, () => void][]} [menu] The actions that make sense now.
 * @property {(intent: Intent) => boolean} [handle]
 */

/**
 * What every page has: rules, a menu with the settings, keys and the gamepad.
 * @param {Page} [page]
 */
export function setUpLayout(page = {}) {
  const own = {
    rules: () => openRules(page.genre?.()),
    menu() {
      byId("menu-learn").setAttribute("href", `/learn?genre=${page.genre?.() ?? ""}`);
      openMenu(page.menu?.() ?? []);
    },
    mute: toggleMute,
  };
  byId("open-rules").onclick = own.rules;
  byId("open-menu").onclick = own.menu;
  closeDialogsFromOutside();
  setUpSettings();

  /** @param {Intent} intent */
  function handle(intent) {
    if (intent.type !== "rules" && intent.type !== "menu" && intent.type !== "mute")
      return page.handle?.(intent) ?? false;
    own[intent.type]();
    return true;
  }
  watchKeyboard(handle);
  awaitGamepad(handle);
  watchNames();
}

function watchNames() {
  /** @type {Element} */
  let name;
  const conduct = new OnDemand(
    "reporting",
    () => import("./conduct.js"),
    (part) => part.openConduct(name),
  );
  /** @param {Event} event */
  function open(event) {
    const { target } = event;
    if (!(target instanceof Element && target.matches("[data-subject]"))) return;
    event.preventDefault();
    event.stopPropagation();
    name = target;
    conduct.get()?.openConduct(name);
  }
  addEventListener("click", open);
  addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && open(event), true);
}

/** @param {(intent: Intent) => boolean} handle */
function awaitGamepad(handle) {
  const gamepad = new OnDemand(
    "the gamepad's controls",
    () => import("../input/gamepad.js"),
    ({ watchGamepad }) => watchGamepad(handle),
  );
  addEventListener("gamepadconnected", () => gamepad.get());
  // One that the last page has woken may be there already.
  requestAnimationFrame(() => gamepad.get([...(navigator.getGamepads?.() ?? [])].some(Boolean)));
}

function setUpSettings() {
  const theme = byId("theme", HTMLSelectElement);
  theme.value = prefs.load().theme;
  theme.onchange = () => {
    document.documentElement.dataset.theme = theme.value;
    prefs.save({ theme: theme.value });
  };
  for (const [id, name] of /** @type {const} */ ([
    ["tap-clears", "tapClears"],
    ["tap-cycles", "tapCycles"],
    ["muted", "muted"],
    ["no-shortcuts", "noShortcuts"],
  ])) {
    const box = byId(id, HTMLInputElement);
    box.checked = prefs.load()[name];
    box.onchange = () => prefs.save({ [name]: box.checked });
  }
}

function toggleMute() {
  const box = byId("muted", HTMLInputElement);
  box.click();
  toast(box.checked ? "Sounds are off." : "Sounds are on.");
}

/** @param {[string, () => void][]} actions */
function openMenu(actions) {
  showMenuActions(actions);
  byId("menu", HTMLDialogElement).showModal();
}

/** @param {[string, () => void][]} actions */
export function showMenuActions(actions) {
  const menu = byId("menu", HTMLDialogElement);
  const buttons = actions.map(([label, action]) => {
    const choose = () => {
      menu.close();
      action();
    };
    return button({}, choose, label);
  });
  byId("menu-actions").replaceChildren(...buttons);
}

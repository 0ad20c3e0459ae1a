/** @import {Intent} from "../input/intents.js" */
import { watchGamepad } from "../input/gamepad.js";
import { watchKeyboard } from "../input/keyboard.js";
import { button, byId, h } from "../lib/dom.js";
import { prefs } from "../lib/storage.js";
import { api } from "../net/api.js";
import { toast } from "./dialogs.js";
import { figure } from "./picture.js";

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
    menu: () => openMenu(page.menu?.() ?? []),
    mute: toggleMute,
  };
  byId("open-rules").onclick = own.rules;
  byId("open-menu").onclick = own.menu;
  for (const dialog of document.querySelectorAll("dialog")) dialog.setAttribute("closedby", "any");
  setUpSettings();

  /** @param {Intent} intent */
  function handle(intent) {
    if (intent.type !== "rules" && intent.type !== "menu" && intent.type !== "mute")
      return page.handle?.(intent) ?? false;
    own[intent.type]();
    return true;
  }
  watchKeyboard(handle);
  watchGamepad(handle);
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
    ["muted", "muted"],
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
  const menu = byId("menu", HTMLDialogElement);
  const buttons = actions.map(([label, action]) => {
    const choose = () => {
      menu.close();
      action();
    };
    return button({}, choose, label);
  });
  byId("menu-actions").replaceChildren(...buttons);
  menu.showModal();
}

/** @param {string | undefined} genreId */
async function openRules(genreId) {
  byId("rules", HTMLDialogElement).showModal();
  /** @type {import("wire").Lesson | undefined} */
  const lesson = await api(`/lesson?genre=${genreId ?? ""}`).catch(({ message }) => {
    byId("rules-body").textContent = message;
  });
  if (!lesson) return;
  const { name, rules, example, figures, steps } = lesson;
  const pictures = example.landing
    ? [example, { ...example, caption: "After the drop", dropped: true }]
    : [example];
  byId("rules-title").textContent = `${name} rules`;
  byId("rules-body").replaceChildren(
    h("div", { class: "figures" }, ...pictures.map(figure)),
    h("ol", {}, ...rules.map((rule) => h("li", {}, rule))),
    h("div", { class: "gallery" }, ...(steps.length ? [] : figures.map(figure))),
  );
}

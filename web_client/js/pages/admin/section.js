// What the console's sections share: showing one, keeping it up to date, and acting.

/** @import {Refusal} from "../../net/api.js" */
import { button, byId, h, setText } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { confirmed, toast } from "../../ui/dialogs.js";
import { showErrorPage } from "../../ui/errors.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";

/** @typedef {{elements: HTMLElement[], refresh: () => Promise<unknown>}} Section */

/** @type {Section | null} */
let shown = null;

/** @param {Section} section */
export function showSection(section) {
  shown = section;
  byId("section").replaceChildren(...section.elements);
}

export async function refreshShown() {
  try {
    await shown?.refresh();
  } catch (error) {
    const { code, message } = /** @type {Refusal} */ (error);
    if (code !== "no-identity") throw error;
    shown = null;
    byId("sheet", HTMLDialogElement).close();
    showErrorPage({ code: "signed-out", message: `Your session has ended. ${message}` });
  }
}

/**
 * Gives a function that asks for `path`, and draws the answer if it is the latest and differs from the last.
 * So a button keeps its focus, and stays under the pointer.
 * @param {() => string} path Under `/api/admin`.
 * @param {(answer: any) => unknown} draw
 */
export function drawnFrom(path, draw) {
  let [asked, last] = [0, ""];
  return async () => {
    const turn = ++asked;
    const answer = await api(`/admin${path()}`);
    if (turn !== asked || last === JSON.stringify(answer)) return;
    last = JSON.stringify(answer);
    await draw(answer);
  };
}

let isBusy = false;

/**
 * Does one thing at a time, says how it went, and shows the section as it then is.
 * @param {() => Promise<string | undefined>} work Gives what to say.
 */
export async function act(work) {
  if (isBusy) return;
  isBusy = true;
  setText(byId("sheet-error"), "");
  try {
    const said = await work();
    if (said) toast(said);
  } catch (error) {
    const { message } = /** @type {Refusal} */ (error);
    if (byId("sheet", HTMLDialogElement).open) setText(byId("sheet-error"), message);
    else toast(message);
  }
  isBusy = false;
  await refreshShown().catch(() => {});
}

/**
 * @param {string} label
 * @param {{path: string, body?: object | (() => object), done: string, ask?: [string, string], after?: () => unknown}} action
 *   `path` is under `/api/admin`. `ask` is a question and a warning to confirm first.
 */
export function actionButton(label, { path, body = {}, done, ask, after }) {
  async function work() {
    if (ask && !(await confirmed(...ask, label))) return;
    await api(`/admin${path}`, typeof body === "function" ? body() : body);
    await after?.();
    return done;
  }
  // The next row slides under the pointer, where a second click would land on its button.
  const element = button({}, () => {}, label);
  element.onclick = (event) => event.detail > 1 || act(work);
  guardAgainstStrayTaps(element);
  return element;
}

/**
 * @param {string} title
 * @param {...Node} content
 */
export function showInSheet(title, ...content) {
  const sheet = byId("sheet", HTMLDialogElement);
  setText(byId("sheet-title"), title);
  setText(byId("sheet-error"), "");
  byId("sheet-body").replaceChildren(...content);
  if (!sheet.open) sheet.showModal();
  return sheet;
}

/**
 * @param {string} title
 * @param {...Node} content
 */
export function card(title, ...content) {
  return h("section", { class: "card stack" }, h("h2", {}, title), ...content);
}

/**
 * One line of a `.work` list: words, and beside or under them what can be done.
 * @param {(Node | string | null | false)[]} words
 * @param {(Node | null | false)[]} actions
 */
export function workRow(words, actions = []) {
  return h("li", {}, h("div", { class: "words" }, ...words), h("div", { class: "row" }, ...actions));
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 * @param {string} ifNone
 */
export function showWork(list, rows, ifNone) {
  list.replaceChildren(...(rows.length ? rows : [h("li", { class: "muted" }, ifNone)]));
}

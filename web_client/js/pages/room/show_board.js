/** @import {Model, Send} from "../../net/room_model.js" */

import { byId, setText } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { choosesToShow, isShowing, isSolving } from "../../net/room_model.js";
import { announce } from "../../ui/announcer.js";
import { guardAgainstStrayTaps } from "../../ui/tap_guard.js";

const PROMPT_MS = 20_000;
const UNNAMED = "";

/** A racer's choice to show their board: a switch and who is watching in the lobby, and a prompt for later ones. */
export class ShowBoard {
  #switch = byId("show-board", HTMLInputElement);
  #prompt = byId("watch-prompt");
  /** The spectators of whom this racer has been told, in this round's lobby or since. */
  #known = new Set();
  #timer = 0;
  /** @type {Model | null} */
  #model = null;

  /** @param {Send} send */
  constructor(send) {
    this.#switch.onchange = () => {
      if (!send({ type: "show_board", shown: this.#switch.checked })) this.revert();
    };
    // A click leaves the focus on the board, so that Space goes on marking.
    this.#prompt.onmousedown = (event) => event.preventDefault();
    byId("show-now").onclick = () => send({ type: "show_board", shown: true });
    byId("keep-hidden").onclick = () => this.#closePrompt();
  }

  /**
   * @param {Model} model
   * @param {boolean} seesLobby False also while the last round's results are still on show.
   */
  render(model, seesLobby) {
    const before = this.#model;
    this.#model = model;
    const hasChoice = Boolean(choosesToShow(model) && model.me?.racing);
    byId("show-board-field").hidden = !hasChoice;
    // Only a change, so that other news does not undo a tap that is on its way.
    if (!before || isShowing(before) !== isShowing(model)) this.revert();

    const watchers = watchersOf(model);
    const { phase } = model.room;
    const isInLobby = seesLobby && hasChoice && watchers.size > 0;
    byId("lobby-watchers").hidden = !isInLobby;
    setText(byId("lobby-watchers"), isInLobby ? watchingText(watchers) : "");
    const isNews = phase === "racing" && [...watchers.keys()].some((id) => !this.#known.has(id));
    if (phase === "racing") this.#known = new Set([...this.#known, ...watchers.keys()]);
    else if (phase !== "countdown") this.#known = new Set(isInLobby ? watchers.keys() : []);
    if (!isSolving(model) || !choosesToShow(model) || isShowing(model) || !watchers.size)
      return this.#closePrompt();
    const text = watchingText(watchers);
    setText(byId("watch-prompt-text"), text);
    if (!isNews) return;
    this.#prompt.hidden = false;
    guardAgainstStrayTaps(byId("show-now"));
    announce(`${text} You can show your board from the menu.`);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#closePrompt(), PROMPT_MS);
  }

  /** Shows what the room really has. */
  revert() {
    this.#switch.checked = Boolean(this.#model && isShowing(this.#model));
  }

  #closePrompt() {
    this.#prompt.hidden = true;
  }
}

/**
 * Names by id, of all who would see a shown board. Those who have given no name are one entry.
 * @param {Model} model
 */
function watchersOf({ room: { people, spectators, phase }, racers }) {
  const present = people.filter(({ online, bot }) => online && !bot);
  const watching = present.filter(({ id, racing }) =>
    phase === "lobby" ? !racing : !racers[id] || racers[id].status === "gave-up",
  );
  const names = new Map(watching.map(({ id, name }) => [id, name]));
  if (spectators > watching.filter(({ id, racing }) => !racing && !racers[id]).length) names.set(UNNAMED, "");
  return names;
}

/** @param {Map<string, string>} watchers */
function watchingText(watchers) {
  const names = [...watchers.values()].filter(Boolean).map(isolated).reverse();
  if (!names.length) return "Someone who gave no name is watching.";
  if (watchers.size === 1) return `${names[0]} is watching.`;
  return `${names[0]} and ${watchers.size === 2 && names[1] ? names[1] : "others"} are watching.`;
}

import { setText } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { stored } from "../../lib/storage.js";
import { confirmed } from "../../ui/dialogs.js";

/** @typedef {Record<string, string>} Values By the fields' names. A ticked box is "on". */

/**
 * What a host has typed into a form and not saved. It outlives a reload, and news from the server changes only the
 * fields that the host has left alone.
 */
export class Draft {
  #form;
  #kept;
  /** @type {Values} */
  #saved = {};
  /** @type {Values} What the server had when each edit began. */
  #began;
  /** @type {Values} */
  edits;

  /**
   * @param {HTMLFormElement} form
   * @param {string} name Its place in the browser's storage.
   * @param {() => void} [edited]
   */
  constructor(form, name, edited = () => {}) {
    this.#form = form;
    this.#kept = placeOf(name);
    ({ edits: this.edits, began: this.#began } = this.#kept.load());
    form.oninput = () => {
      for (const name of Object.keys(this.#saved)) {
        const field = this.field(name);
        this.edits[name] = field.type === "checkbox" ? (field.checked ? "on" : "") : field.value;
        this.#began[name] ??= this.#saved[name];
      }
      this.#keep();
      edited();
    };
  }

  get isEdited() {
    return Object.keys(this.edits).length > 0;
  }

  get values() {
    return { ...this.#saved, ...this.edits };
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
  }

  /** @param {Values} values As if the host had typed them. */
  enter(values) {
    for (const [name, value] of Object.entries(values)) this.field(name).value = value;
    this.#form.dispatchEvent(new Event("input"));
  }

  /** @param {Values} saved What the server has. */
  show(saved) {
    const before = this.#saved;
    this.#saved = saved;
    for (const [name, value] of Object.entries(this.values)) {
      const field = this.field(name);
      // A date that is half typed has no value yet, and setting any would wipe it.
      if (before[name] === saved[name] && field.validity.badInput) continue;
      if (field.type === "checkbox") field.checked = Boolean(value);
      else if (field.value !== value) field.value = value;
    }
    if (this.isEdited) this.#keep();
  }

  /** @param {Values} [sent] Edits that are now saved, or by default all. Whatever was typed since stays. */
  drop(sent = this.edits) {
    for (const [name, value] of Object.entries(sent)) {
      if (this.edits[name] === value) delete this.edits[name];
      delete this.#began[name];
    }
    this.#keep();
    this.show(this.#saved);
  }

  /** For one whose form has gone on to something else. */
  forget() {
    this.#kept.remove();
  }

  /** Asks first if another host has changed one of the edited fields meanwhile. */
  async mayOverwrite() {
    const theirs = Object.keys(this.edits)
      .filter((name) => (this.#began[name] ?? this.#saved[name]) !== this.#saved[name])
      .map(
        (name) => `${this.field(name).labels?.[0]?.firstChild?.textContent ?? "Chart"}: ${this.#said(name)}.`,
      );
    const text = `While you were editing, another host saved this. ${theirs.join(" ")}`;
    return !theirs.length || confirmed("Replace their change?", text, "Save mine");
  }

  /** @param {string} name */
  #said(name) {
    const [field, value] = [/** @type {Element} */ (this.field(name)), this.#saved[name]];
    if (field.matches("[type=hidden]")) return "another one";
    const option = [...field.querySelectorAll("option")].find((each) => each.value === value);
    return value ? `“${isolated(option?.text ?? value)}”` : "none";
  }

  #keep() {
    for (const name of Object.keys(this.#saved)) {
      if (this.edits[name] === this.#saved[name]) delete this.edits[name];
      if (!(name in this.edits)) delete this.#began[name];
    }
    if (this.isEdited) this.#kept.save({ edits: this.edits, began: this.#began });
    else this.#kept.remove();
  }
}

/** @param {string} name */
function placeOf(name) {
  return stored("localStorage", `draft.${name}`, { edits: {}, began: {} });
}

/** @param {string} name */
export function hasDraft(name) {
  return Object.keys(placeOf(name).load().edits).length > 0;
}

/**
 * Sends a form once at a time, and shows a refusal in its `.error`.
 * @param {HTMLFormElement} form
 * @param {() => Promise<unknown>} send
 */
export function onSubmit(form, send) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    showError(form, "");
    await send().catch(({ message }) => showError(form, message));
    form.ariaBusy = null;
  };
}

/**
 * @param {HTMLFormElement} form
 * @param {string} text
 */
export function showError(form, text) {
  setText(/** @type {Element} */ (form.querySelector(".error")), text);
}

/**
 * Hidden fields are disabled too, or an empty one would stop the form without a word.
 * @param {HTMLElement} fieldset
 * @param {unknown} applies
 */
export function offerIf(fieldset, applies) {
  fieldset.hidden = !applies;
  fieldset.toggleAttribute("disabled", !applies);
}

/** @param {number} seconds */
export function minutesText(seconds) {
  return String(Number((seconds / 60).toFixed(2)));
}

/** @param {string} minutes */
export function secondsIn(minutes) {
  return Math.round(Number(minutes) * 60);
}

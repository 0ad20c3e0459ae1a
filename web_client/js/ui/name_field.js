import { api } from "../net/api.js";

/** @returns {Promise<string | null>} */
export async function ownName() {
  return (await api("/me/name")).name;
}

/** A form's field for the player's name. The profile is the truth, since another device may change it. */
export class NameField {
  #input;
  #shown = "";

  /** @param {HTMLInputElement} input */
  constructor(input) {
    this.#input = input;
    addEventListener("focus", () => this.refresh());
  }

  get edited() {
    return this.#input.value !== this.#shown;
  }

  /** @param {string | null} name The profile's, which takes the place of whatever was typed. */
  show(name) {
    this.#shown = name ?? "";
    this.#input.value = this.#shown;
  }

  /** Shows the profile's name, unless the player has typed another. */
  async refresh() {
    const name = await ownName().catch(() => this.#shown);
    if (!this.edited) this.#input.value = name ?? "";
    this.#shown = name ?? "";
  }

  /** The name to submit. Empty, with a word to the player, if the one on show has since been deleted. */
  async read() {
    await this.refresh();
    this.#input.reportValidity();
    return this.#input.value;
  }
}

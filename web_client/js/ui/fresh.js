/** @import {FreshChart, GenreInfo} from "wire" */
import { h } from "../lib/dom.js";
import { capitalised, sizeText } from "../lib/format.js";

/** Chooses the size and difficulty of a fresh chart. */
export class FreshChooser {
  #size = h("select");
  #difficulty = h("select");
  #genre;

  /**
   * @param {HTMLElement} place
   * @param {GenreInfo} genre
   * @param {(choice: FreshChart) => void} chosen
   */
  constructor(place, genre, chosen) {
    this.#genre = genre;
    this.#size.append(...genre.sizes.map((size) => new Option(sizeText(size), size)));
    place.append(
      h("label", { class: "field grow" }, "Size", this.#size),
      h("label", { class: "field grow" }, "Difficulty", this.#difficulty),
    );
    this.#size.onchange = this.#difficulty.onchange = () => {
      this.show(this.value);
      chosen(this.value);
    };
  }

  /** @returns {FreshChart} */
  get value() {
    return {
      source: "fresh",
      genre: this.#genre.id,
      size: this.#size.value,
      difficulty: this.#difficulty.value,
    };
  }

  /** @param {{size?: string | null, difficulty?: string | null}} choice What is not on offer becomes the default. */
  show({ size, difficulty }) {
    this.#size.value = size && this.#genre.sizes.includes(size) ? size : this.#genre.default_size;
    const grades = this.#genre.difficulties[this.#size.value];
    this.#difficulty.replaceChildren(...grades.map((grade) => new Option(capitalised(grade), grade)));
    this.#difficulty.value = difficulty && grades.includes(difficulty) ? difficulty : grades[0];
  }
}

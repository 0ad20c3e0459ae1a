/** @import {FreshChart, GenreInfo} from "wire" */
import { h } from "../lib/dom.js";
import { capitalised, sizeText } from "../lib/format.js";

/** Chooses the genre, size and difficulty of a fresh chart. */
export class FreshChooser {
  #size = h("select");
  #difficulty = h("select");
  #genres;
  #radios;
  #current = h("strong");
  #suggested = "";

  /**
   * @param {HTMLElement} place
   * @param {GenreInfo[]} genres
   * @param {(choice: FreshChart) => void} chosen
   * @param {boolean} [open] Whether the genres' pictures show, and so load, from the start.
   */
  constructor(place, genres, chosen, open = false) {
    this.#genres = genres;
    this.#radios = genres.map(({ id }) => h("input", { type: "radio", name: "genre", value: id }));
    const tiles = genres.map((genre, i) => h("label", {}, this.#radios[i], thumbnail(genre), genre.name));
    place.append(
      h(
        "details",
        { class: "genre-choice", open },
        h("summary", {}, "Genre: ", this.#current),
        h("div", { class: "genres", role: "radiogroup", "aria-label": "Genre" }, ...tiles),
      ),
      h("label", { class: "field grow" }, "Size", this.#size),
      h("label", { class: "field grow" }, "Difficulty", this.#difficulty),
    );
    for (const control of [...this.#radios, this.#size, this.#difficulty]) {
      control.onchange = () => {
        // A size that was only suggested is not carried over to another genre.
        const suggested = control !== this.#size && this.#size.value === this.#suggested;
        this.show({ ...this.value, ...(suggested && { size: undefined }) });
        chosen(this.value);
      };
    }
  }

  /** @returns {FreshChart} */
  get value() {
    const genre = this.#radios.find((radio) => radio.checked)?.value;
    return { source: "fresh", genre, size: this.#size.value, difficulty: this.#difficulty.value };
  }

  /** @param {Omit<FreshChart, "source">} choice What is not on offer becomes the default. */
  show({ genre: id, size, difficulty }) {
    const genre = this.#genres.find((genre) => genre.id === id) ?? this.#genres[0];
    this.#radios[this.#genres.indexOf(genre)].checked = true;
    this.#suggested = genre.first_size;
    this.#current.textContent = genre.name;
    this.#size.replaceChildren(...genre.sizes.map((size) => new Option(capitalised(sizeText(size)), size)));
    this.#size.value = size && genre.sizes.includes(size) ? size : genre.first_size;
    const grades = genre.difficulties[this.#size.value];
    this.#difficulty.replaceChildren(...grades.map((grade) => new Option(capitalised(grade), grade)));
    this.#difficulty.value = difficulty && grades.includes(difficulty) ? difficulty : grades[0];
  }
}

/** @param {GenreInfo} genre */
export function thumbnail({ id }) {
  return h("img", { src: `/genres/${id}.svg`, alt: "", width: 64, height: 64, loading: "lazy" });
}

/** @import {Billing} from "wire" */
import { h } from "../lib/dom.js";

const MAX_LENGTH = 80;

/** The fields for a chart's title and author. */
export class CreditFields {
  #title = h("input", { maxlength: MAX_LENGTH, autocomplete: "off", dir: "auto" });
  #author = h("input", { maxlength: MAX_LENGTH, autocomplete: "off", dir: "auto" });
  labels = [
    h("label", { class: "field grow" }, "Title", this.#title),
    h("label", { class: "field grow" }, "Author", this.#author),
  ];

  get value() {
    return { title: this.#title.value, author: this.#author.value };
  }

  /** @param {Billing} chart */
  show({ title, author }) {
    this.#title.value = title ?? "";
    this.#author.value = author ?? "";
  }
}

import { button, h, setText } from "../lib/dom.js";
import { isolated } from "../lib/format.js";
import { acceptFiles, readChartFile } from "./chart_files.js";
import { CreditFields } from "./credit_fields.js";
import { confirmed } from "./dialogs.js";

/** @typedef {(chart: import("wire").OwnChart) => void} Use */

/** A form that takes a chart as a link, as pasted text, or as a chosen or dropped file. */
export class Importer {
  #text = h("textarea", {
    rows: 1,
    required: true,
    spellcheck: "false",
    placeholder: "https://puzz.link/p?stostone/…",
  });
  #credits = new CreditFields();
  #status = h("p", { class: "muted", role: "status" });
  #error = h("p", { class: "error", role: "alert" });
  #uses;
  #use;

  /**
   * @param {HTMLFormElement} form
   * @param {Record<string, Use>} uses By their buttons' labels. Enter takes the first.
   * @param {HTMLElement} dropZone
   */
  constructor(form, uses, dropZone = form) {
    this.#uses = Object.values(uses);
    this.#use = this.#uses[0];
    const file = h("input", { type: "file", hidden: true });
    const buttons = Object.keys(uses).map((label) => h("button", { class: "grow" }, label));
    form.classList.add("importer", "stack");
    form.append(
      h("label", { class: "field" }, "A puzz.link link, or a copied chart", this.#text),
      button({ class: "link" }, () => file.click(), "Or choose a file, or drop one here"),
      file,
      h(
        "details",
        {},
        h("summary", {}, "Give it a title or an author"),
        h("div", { class: "row" }, ...this.#credits.labels),
      ),
      this.#status,
      this.#error,
      h("div", { class: "row" }, ...buttons),
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#use = uses[(event.submitter ?? buttons[0]).textContent];
      this.#offer();
    };
    this.#text.oninput = () => setText(this.#status, "");
    // It is a text area so that pasted lines stay lines, but Enter should still send.
    this.#text.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      form.requestSubmit();
    };
    acceptFiles(
      file,
      dropZone,
      ([first]) => this.#read(first),
      (isOver) => {
        form.hidden = false;
        form.classList.toggle("hovering", isOver);
      },
    );
  }

  /** Changes whenever the chart or its credits do. Empty with no chart. */
  get entry() {
    const text = this.#text.value.trim();
    return text && JSON.stringify([text, this.#credits.value]);
  }

  /** @param {{code: string, message: string}} refusal */
  async refuse({ code, message }) {
    if (code !== "variant-rules") setText(this.#error, message);
    else if (await confirmed("Use the standard rules?", message, "Use it anyway")) this.#offer(true);
  }

  /** @param {File | undefined} file */
  #read(file) {
    if (!file) return;
    readChartFile(file).then(
      (text) => this.#take(text, file.name),
      ({ message }) => setText(this.#error, message),
    );
  }

  /**
   * @param {string} text
   * @param {string} name The file's.
   */
  #take(text, name) {
    this.#text.value = text;
    setText(this.#error, "");
    // An empty file goes on at once, to be refused as that.
    const waits = this.#uses.length > 1 && text.trim();
    setText(this.#status, waits ? `Read ${isolated(name)}. Now choose what to do with it.` : "");
    if (!waits) this.#offer();
  }

  #offer(acceptVariant = false) {
    setText(this.#error, "");
    this.#use({
      source: "text",
      text: this.#text.value,
      accept_variant: acceptVariant,
      ...this.#credits.value,
    });
  }
}

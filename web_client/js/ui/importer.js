import { button, h, setText } from "../lib/dom.js";
import { confirmed } from "./dialogs.js";

/** A form that takes a chart as a link, as pasted text, or as a chosen or dropped file. */
export class Importer {
  #text = h("textarea", {
    rows: 1,
    required: true,
    spellcheck: "false",
    placeholder: "https://puzz.link/p?stostone/…",
  });
  #error = h("p", { class: "error", role: "alert" });
  #use;
  #last = "";

  /**
   * @param {HTMLFormElement} form
   * @param {string} action
   * @param {(chart: import("wire").OwnChart) => void} use
   * @param {HTMLElement} dropZone
   */
  constructor(form, action, use, dropZone = form) {
    this.#use = use;
    const file = h("input", { type: "file", hidden: true });
    form.classList.add("importer", "stack");
    form.append(
      h(
        "div",
        { class: "row" },
        h("label", { class: "field grow" }, "A puzz.link link, or a copied chart", this.#text),
        h("button", {}, action),
      ),
      button({ class: "link" }, () => file.click(), "Or choose a file, or drop one here"),
      file,
      this.#error,
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#offer(this.#text.value);
    };
    // It is a text area so that pasted lines stay lines, but Enter should still send.
    this.#text.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      form.requestSubmit();
    };
    file.onchange = () => {
      this.#read(file.files?.[0]);
      file.value = "";
    };
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      dropZone.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        form.hidden = false;
        form.classList.toggle("hovering", type === "dragover");
        if (type === "drop") this.#read(event.dataTransfer.files[0]);
      });
    }
  }

  get text() {
    return this.#text.value.trim();
  }

  /** @param {{code: string, message: string}} refusal */
  async refuse({ code, message }) {
    if (code !== "variant-rules") setText(this.#error, message);
    else if (await confirmed("Use the standard rules?", message, "Use it anyway"))
      this.#offer(this.#last, true);
  }

  /** @param {File | undefined} file */
  #read(file) {
    if (!file) return;
    const limit = Number(document.body.dataset.maxBytes);
    if (file.size > limit) return setText(this.#error, `That file is over the limit of ${limit / 1024} KiB.`);
    const reader = new FileReader();
    reader.onload = () => this.#offer(String(reader.result));
    reader.onerror = () => setText(this.#error, "That file cannot be read.");
    // A byte order mark overrides the encoding. `file.text()` would ignore it.
    reader.readAsText(file, "utf-8");
  }

  /** @param {string} text */
  #offer(text, acceptVariant = false) {
    this.#last = text;
    setText(this.#error, "");
    this.#use({ source: "text", text, accept_variant: acceptVariant });
  }
}

/** @import {OwnChart} from "wire" */

import { button, h, setText } from "../lib/dom.js";
import { counted, isolated } from "../lib/format.js";
import { acceptFiles, readChartFile } from "./chart_files.js";
import { confirmed } from "./dialogs.js";

const BY_NAME = new Intl.Collator([], { numeric: true });

/**
 * @typedef {(chart: OwnChart, file?: string | null) => Promise<number>} Add Hands one text to the server, which
 *   parts it, and gives how many charts it held. Throws a Refusal.
 */

/**
 * A form that takes several charts at once: pasted links or texts, and chosen or dropped files. Files go one by
 * one in the order of their names, so a bad one is named and holds up no other.
 */
export class ChartBatch {
  text = h("textarea", { rows: 4, required: true, spellcheck: "false", wrap: "off" });
  #status = h("p", { class: "muted", role: "status" });
  #errors = h("div", { class: "error stack", role: "alert" });
  #submit;
  #add;
  #queue = Promise.resolve();

  /**
   * @param {HTMLFormElement} form
   * @param {string} action The words of its button.
   * @param {Add} add
   * @param {HTMLElement} dropZone
   */
  constructor(form, action, add, dropZone = form) {
    this.#add = add;
    this.#submit = h("button", {}, action);
    const chooser = h("input", { type: "file", multiple: true, hidden: true });
    form.classList.add("stack");
    form.append(
      h("label", { class: "field" }, "Links, one on each line, or copied charts", this.text),
      h(
        "div",
        { class: "row" },
        this.#submit,
        button({ class: "link" }, () => chooser.click(), "Or choose files, or drop them here"),
      ),
      chooser,
      this.#status,
      this.#errors,
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      if (!this.#submit.ariaDisabled) this.#take([null]);
    };
    acceptFiles(
      chooser,
      dropZone,
      (files) => this.#take(files.sort((a, b) => BY_NAME.compare(a.name, b.name))),
      (isOver) => {
        form.closest("details")?.setAttribute("open", "");
        dropZone.style.outline = isOver ? "3px dashed var(--ember)" : "";
      },
    );
  }

  /** @param {(File | null)[]} sources Null is what was pasted. */
  #take(sources) {
    this.#submit.ariaDisabled = "true";
    this.#queue = this.#queue.then(async () => {
      let added = 0;
      this.#errors.replaceChildren();
      for (const file of sources) {
        const name = file && isolated(file.name);
        setText(this.#status, `Checking ${name ?? "the charts"}…`);
        try {
          added += await (file
            ? offerChart(await readChartFile(file), (chart) => this.#add(chart, name))
            : this.#addPasted());
        } catch (error) {
          const { message } = /** @type {Error} */ (error);
          this.#errors.append(h("p", {}, name ? `${name}: ${message}` : message));
        }
      }
      setText(this.#status, added ? `Added ${counted(added, "chart")}.` : "");
      this.#submit.ariaDisabled = null;
    });
  }

  async #addPasted() {
    const sent = this.text.value;
    const added = await offerChart(sent, this.#add);
    // More may have been pasted meanwhile.
    this.text.value = this.text.value.replace(sent, "").trim();
    this.text.dispatchEvent(new Event("input", { bubbles: true }));
    return added;
  }
}

/**
 * Asks before a chart with a variant's rules is used under the standard ones.
 * @template Answer
 * @param {string} text
 * @param {(chart: OwnChart) => Promise<Answer>} use
 */
export async function offerChart(text, use) {
  try {
    return await use({ source: "text", text });
  } catch (error) {
    const { code, message } = /** @type {import("../net/api.js").Refusal} */ (error);
    if (code !== "variant-rules" || !(await confirmed("Use the standard rules?", message, "Use it anyway")))
      throw error;
    return use({ source: "text", text, accept_variant: true });
  }
}

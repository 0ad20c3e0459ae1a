/** @import {Row} from "./scene.js" */
import { animate, FALLING, h, keyedList, setText } from "../../lib/dom.js";
import { nameTag, tinted } from "../../ui/person.js";
import { COLUMN_GAP, fit, pageOf, widthInEm } from "./ladder_fit.js";

const MOVE_MS = 650;
/** The second row of a match moves up to the first, in em. */
const CLOSER = 0.5;

/** @typedef {{row: Row, x: number, y: number}} Cell A column, and the way down in em. */

/** A list that fills its place with the largest letters that fit, and whose rows glide to their places. */
export class Ladder {
  /** More than one if even the smallest letters leave rows over. */
  pages = 1;

  #list;
  #showCells;
  #movingUntil = 0;
  #layout = "";
  #rowEm = 0;
  #rowEmOf = "";

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
    this.#showCells = keyedList(list, (key) => this.#create(key));
  }

  /**
   * @param {string} name Of the list. Another one starts afresh.
   * @param {Row[]} rows
   * @param {number} page From 0. It wraps around.
   * @param {Row[]} [sizedFor] Rows that will take these ones' place.
   */
  show(name, rows, page, sizedFor = rows) {
    const { clientWidth: width, clientHeight: height } = this.#list;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    // It only grows, so that the columns do not come and go with a long word.
    this.#rowEm = Math.max(name === this.#rowEmOf ? this.#rowEm : 0, widthInEm(sizedFor));
    this.#rowEmOf = name;
    const space = { width: width / rem, height: height / rem };
    const fitted = fit(sizedFor.length, this.#rowEm, space, rows[0]?.match ? 2 : 1);
    const { font, pitch, columns, perColumn } = fitted;
    const { shown, pages } = pageOf(rows, fitted, page);
    this.pages = pages;

    const layout = `${name} ${font} ${pitch} ${columns} ${page}`;
    // Rows that are on their way get there before they are sent elsewhere.
    if (layout === this.#layout && performance.now() < this.#movingUntil) return;
    if (!this.#layout.startsWith(`${name} `)) this.#showCells([]);
    this.#layout = layout;
    this.#list.style.fontSize = `${font}rem`;
    this.#list.style.setProperty("--columns", String(columns));
    this.#list.style.setProperty("--pitch", `${pitch}em`);
    this.#showCells(
      shown.map((row, at) => {
        const y = (at % perColumn) * pitch - (row.match && at % 2 ? CLOSER : 0);
        return [row.id, { row, x: Math.floor(at / perColumn), y }];
      }),
    );
  }

  /** @param {string} id */
  #create(id) {
    const [place, rise, note, value] = ["place", "rise", "note", "value"].map((part) =>
      h("span", { class: `rung-${part}` }),
    );
    const name = nameTag();
    const element = tinted(
      h(
        "li",
        {},
        h("span", { class: "rung-bar" }),
        place,
        h("span", { class: "pebble" }),
        name,
        rise,
        note,
        value,
      ),
      id,
    );
    let at = "";
    return {
      element,
      update: (/** @type {Cell} */ { row, x, y }) => {
        place.hidden = row.place === undefined;
        setText(place, String(row.place ?? ""));
        setText(name, row.name);
        setText(rise, row.rise ? `${row.rise > 0 ? "▲" : "▼"}${Math.abs(row.rise)}` : "");
        setText(note, row.note ?? "");
        setText(value, row.value ?? "");
        rise.classList.toggle("up", (row.rise ?? 0) > 0);
        element.classList.toggle("faint", Boolean(row.faint));
        element.classList.toggle("matched", Boolean(row.match));
        element.dataset.won = row.won ? String(row.place ?? "match") : "";
        element.style.setProperty("--done", String(row.done ?? 0));
        const to = `calc(${x} * (100% + ${COLUMN_GAP}em)) ${y}em`;
        if (to === at) return;
        element.style.translate = to;
        if (at) {
          animate(element, { translate: [at, to] }, { duration: MOVE_MS, easing: "ease-in-out" });
          this.#movingUntil = performance.now() + MOVE_MS;
        } else {
          const frames = { opacity: [0, 1], transform: ["translateY(-0.8em)", "none"] };
          animate(element, frames, { duration: 260, delay: 7 * y, easing: FALLING, fill: "backwards" });
        }
        at = to;
      },
    };
  }
}

/** @import {Row} from "./scene.js" */
import { animate, FALLING, h, keyedList, setText } from "../../lib/dom.js";
import { nameTag, tinted } from "../../ui/person.js";

const MOVE_MS = 650;
// These are in em, and agree with css/stage-ladder.css.
const ROW_HEIGHT = 1.8;
const COLUMN_GAP = 0.6;
const LETTER = 0.62;
/** In rem, which is a sixtieth of the screen's width. The smaller is 23 px of 1080. */
const [SMALLEST, LARGEST] = [0.72, 1.75];
const MOST_COLUMNS = 6;
const LEADERS = 3;

/** @typedef {{font: number, columns: number, perColumn: number}} Fit */
/** @typedef {{row: Row, x: number, y: number}} Cell */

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
    const { font, columns, perColumn } = fit(sizedFor.length, this.#rowEm, width / rem, height / rem);
    const room = columns * perColumn;
    // The top of the list stays while the rest turns over. Of names that are arriving, that is the newest.
    const pinned = rows.length <= room ? 0 : columns > 2 ? perColumn : Math.min(LEADERS, room - 1);
    const ordered = pinned && rows[0].place === undefined ? [...rows].reverse() : rows;
    this.pages = Math.max(1, Math.ceil((rows.length - pinned) / (room - pinned)));
    const first = pinned + (page % this.pages) * (room - pinned);
    const shown = [...ordered.slice(0, pinned), ...ordered.slice(first, first + room - pinned)];

    const layout = `${name} ${width} ${height} ${first}`;
    if (layout === this.#layout && performance.now() < this.#movingUntil) return;
    if (!this.#layout.startsWith(`${name} `)) this.#showCells([]);
    this.#layout = layout;
    this.#list.style.fontSize = `${font}rem`;
    this.#list.style.setProperty("--columns", String(columns));
    this.#showCells(
      shown.map((row, at) => [row.id, { row, x: Math.floor(at / perColumn), y: at % perColumn }]),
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
        element.dataset.won = row.won ? String(row.place) : "";
        element.style.setProperty("--done", String(row.done ?? 0));
        const to = `calc(${x} * (100% + ${COLUMN_GAP}em)) ${y * ROW_HEIGHT}em`;
        if (to === at) return;
        element.style.translate = to;
        if (at) {
          animate(element, { translate: [at, to] }, { duration: MOVE_MS, easing: "ease-in-out" });
          this.#movingUntil = performance.now() + MOVE_MS;
        } else {
          const frames = { opacity: [0, 1], transform: ["translateY(-0.8em)", "none"] };
          animate(element, frames, { duration: 260, delay: 12 * y, easing: FALLING, fill: "backwards" });
        }
        at = to;
      },
    };
  }
}

/**
 * What a row needs. A very long name is cut short, sooner than make all the others small.
 * @param {Row[]} rows
 */
function widthInEm(rows) {
  /** @param {(row: Row) => string | undefined} part */
  const longest = (part) => LETTER * Math.max(0, ...rows.map((row) => part(row)?.length ?? 0));
  const isRanked = rows.some(({ place }) => place !== undefined);
  const name = Math.min(
    longest((row) => row.name),
    rows.length > 16 && isRanked ? 8.5 : 15,
  );
  const note = Math.min(0.75 * longest((row) => row.note), 6);
  const rise = rows.some((row) => row.rise) ? 2.3 : 0;
  // A live list leaves room for the times to come.
  const value = isRanked
    ? Math.max(
        longest((row) => row.value),
        rows.some((row) => "done" in row) ? 5 : 0,
      )
    : 0;
  return 2.6 + (isRanked ? 2.6 : 0) + Math.max(name, 4) + (note && note + 0.4) + rise + value;
}

/**
 * The columns that allow the largest letters, or at the smallest letters as many as there is room for.
 * @param {number} count
 * @param {number} rowEm
 * @param {number} width In rem, like `height`.
 * @param {number} height
 * @returns {Fit}
 */
function fit(count, rowEm, width, height) {
  /** @param {number} columns */
  const widest = (columns) => width / (columns * (rowEm + COLUMN_GAP) - COLUMN_GAP);
  const fits = Array.from({ length: MOST_COLUMNS }, (_, index) => {
    const [columns, perColumn] = [index + 1, Math.max(1, Math.ceil(count / (index + 1)))];
    return {
      columns,
      perColumn,
      font: Math.min(LARGEST, widest(columns), height / (perColumn * ROW_HEIGHT)),
    };
  });
  // Another column has to be worth it.
  const best = fits.reduce((best, next) =>
    next.font > 1.08 * best.font || (best.font < SMALLEST && next.font > best.font) ? next : best,
  );
  if (best.font >= SMALLEST) return best;
  const columns = Math.max(1, fits.filter((each) => widest(each.columns) >= SMALLEST).length);
  const perColumn = Math.max(2, Math.floor(height / (SMALLEST * ROW_HEIGHT)));
  return {
    columns,
    perColumn,
    font: Math.min(height / (perColumn * ROW_HEIGHT), Math.max(SMALLEST, widest(columns))),
  };
}

/** @import {TournamentPage} from "wire" */
/** @import {Slide} from "./scene.js" */
import { animate, byId, FALLING, setText } from "../../lib/dom.js";
import { showBracket } from "../../ui/bracket.js";
import { showPodium } from "../../ui/podium.js";
import { showDuel } from "./duel.js";
import { Ladder } from "./ladder.js";
import { MOST_MATCHES } from "./tournament_slides.js";

const SLIDE_MS = 12_000;
const PAGE_MS = 8000;
/** How long a table stands as it was, before it moves. */
const BEFORE_MS = 2000;
const SHORT_LIST = 8;

/** Gives each slide its turn, and each page of a slide's list. */
export class Slideshow {
  #ladder = new Ladder(byId("ladder"));
  #moment = "";
  #name = "";
  #page = 0;
  #since = 0;

  /** Turns to the next page or slide now. */
  skip() {
    this.#since = -Infinity;
  }

  /**
   * @param {string} moment
   * @param {Slide[]} slides
   */
  show(moment, slides) {
    const now = performance.now();
    let index = moment === this.#moment ? slides.findIndex(({ name }) => name === this.#name) : -1;
    if (index < 0) {
      [index, this.#page, this.#since] = [0, 0, now];
    } else if (now - this.#since > (this.#page ? PAGE_MS : SLIDE_MS)) {
      this.#since = now;
      this.#page = (this.#page + 1) % this.#ladder.pages;
      if (!this.#page) index = (index + 1) % slides.length;
    }
    const slide = slides[index];
    [this.#moment, this.#name] = [moment, slide.name];
    showLead(slide);
    const rows = slide.before && !this.#page && now - this.#since < BEFORE_MS ? slide.before : slide.rows;
    setText(byId("list-title"), slide.title);
    setText(byId("list-note"), slide.note ?? "");
    this.#ladder.show(`${moment}/${slide.name}`, rows, this.#page, slide.rows);
    const { pages } = this.#ladder;
    setText(byId("list-page"), pages > 1 ? `Page ${(this.#page % pages) + 1} of ${pages}` : "");
  }
}

/** @param {Slide} slide */
function showLead({ name, invite, countdown, podium, duel, bracket, rows }) {
  const parts = { invite, countdown, podium: podium?.length, duel, news: duel, bracket, list: !bracket };
  for (const [id, part] of Object.entries(parts)) byId(id).hidden = !part;
  byId("stage").dataset.slide = name;
  showPodium(byId("podium"), podium ?? []);
  // A short list leaves room for the feed beneath it, and so more for the boards.
  byId("slide").dataset.feed = duel ? (rows.length > SHORT_LIST ? "under-boards" : "under-list") : "";
  showDuel(duel);
  if (bracket) fitBracket(bracket);
  const digit = byId("digit");
  if (countdown && digit.textContent !== String(countdown)) {
    digit.textContent = String(countdown);
    animate(digit, { translate: ["0 -12%", "0 0"] }, { duration: 180, easing: FALLING });
  }
}

/**
 * Early rounds make way as the field narrows, so that the letters grow.
 * @param {TournamentPage} page
 */
function fitBracket(page) {
  const place = byId("bracket");
  const matches = page.bracket.at(-1)?.matches.length ?? 1;
  showBracket(place, page, { mostMatches: matches > MOST_MATCHES / 2 ? MOST_MATCHES : MOST_MATCHES / 2 });
  const columns = [...place.querySelectorAll("ol")];
  place.style.setProperty("--rounds", String(columns.length));
  place.style.setProperty("--matches", String(columns[0]?.childElementCount));
}

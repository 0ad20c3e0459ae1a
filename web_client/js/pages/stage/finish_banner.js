/** @import {Finisher} from "./scene.js" */
import { animate, FALLING, h } from "../../lib/dom.js";
import { exactTime, isolated } from "../../lib/format.js";
import { announce } from "../../ui/announcer.js";
import { nameTag } from "../../ui/person.js";
import { ordinal } from "../../ui/ranking.js";
import { nameList } from "../../ui/teams.js";

const SHOWN_MS = 4000;
/** If another is waiting. */
const SHORTEST_MS = 2000;
const MOST_NAMES = 3;

/** Cheers each finish. Those who come in a rush share a banner, so that it never falls behind the race. */
export class FinishBanner {
  #element;
  /** @type {string | null} */
  #race = null;
  /** @type {Set<string>} */
  #told = new Set();
  #shownAt = -Infinity;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * @param {string} race
   * @param {Finisher[]} finishers Best first.
   */
  follow(race, finishers) {
    // Whoever had finished before this page looked is old news.
    if (race !== this.#race) this.#told = new Set(finishers.map(({ id }) => id));
    this.#race = race;
    const age = performance.now() - this.#shownAt;
    const untold = [...new Map(finishers.map((one) => [one.id, one])).values()].filter(
      ({ id }) => !this.#told.has(id),
    );
    if (age > SHOWN_MS) this.#element.hidden = true;
    if (!untold.length || age < SHORTEST_MS) return;
    this.#show(untold[0].place === 1 ? untold.slice(0, 1) : untold);
  }

  /** @param {Finisher[]} finishers */
  #show(finishers) {
    const [{ place, time, beats }] = finishers;
    const last = finishers[finishers.length - 1].place;
    const names = nameList(finishers.slice(0, MOST_NAMES).map(({ name }) => name));
    const more = finishers.length > MOST_NAMES ? `and ${finishers.length - MOST_NAMES} more ` : "";
    const isOne = finishers.length === 1;
    const [places, words] = beats
      ? isOne
        ? ["Match", `beats ${isolated(beats)} in ${exactTime(time)}`]
        : ["Matches", `${more}win`]
      : [
          last === place ? ordinal(place) : `${ordinal(place)}–${ordinal(last)}`,
          isOne ? `finishes in ${exactTime(time)}` : `${more}finish`,
        ];
    for (const { id } of finishers) this.#told.add(id);
    this.#shownAt = performance.now();
    this.#element.replaceChildren(h("b", {}, places), nameTag(names), h("span", {}, words));
    this.#element.dataset.won = beats ? "1" : String(place);
    this.#element.hidden = false;
    animate(this.#element, { translate: ["0 -130%", "0 0"] }, { duration: 300, easing: FALLING });
    announce(`${places}: ${names} ${words}.`);
  }
}

/** @import {Billing, Catalogue} from "wire" */

import { h } from "../lib/dom.js";
import { isolated, sizeText } from "../lib/format.js";

const CAVEATS = {
  "several-solutions": "This chart has more than one solution. Any valid answer wins.",
  unverified: "This chart was too hard to verify in time. It may have no solution, or several.",
};

/** @param {Billing} chart */
export function caveatText({ caveat }) {
  return caveat ? CAVEATS[caveat] : "";
}

/**
 * Each part is isolated, so that right-to-left text does not reorder the rest. Empty with neither.
 * @param {Pick<Billing, "title" | "author">} chart
 */
export function creditText({ title, author }) {
  const byline = author && `${title ? "by" : "By"} ${isolated(author)}`;
  return [title && isolated(title), byline].filter(Boolean).join(" ");
}

/**
 * @param {Billing} chart
 * @param {Catalogue} catalogue
 */
export function billingText({ genre, size, difficulty }, { genres }) {
  const name = genres.find(({ id }) => id === genre)?.name;
  return `${name} ${sizeText(size)}${difficulty ? `, ${difficulty}` : ""}`;
}

/**
 * @param {HTMLElement} place
 * @param {(string | false | undefined)[]} facts
 */
export function showFacts(place, facts) {
  place.replaceChildren(...facts.flatMap((fact) => (fact ? h("span", { class: "tag" }, fact) : [])));
}

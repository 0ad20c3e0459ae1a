/** @import {Billing, Catalogue} from "wire" */
import { h } from "../lib/dom.js";
import { sizeText } from "../lib/format.js";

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

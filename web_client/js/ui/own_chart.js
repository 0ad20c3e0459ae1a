/** @import {Use} from "./importer.js" */
import { api } from "../net/api.js";
import { Importer } from "./importer.js";
import { enterRace, enterRoom, goOnce } from "./navigate.js";

/**
 * Lets a pasted chart be raced, played alone or turned into a link.
 * @param {HTMLFormElement} form
 * @param {"Race it" | "Play it alone"} first
 */
export function setUpOwnChart(form, first) {
  /** @param {{code: string, message: string}} refusal */
  const refused = (refusal) => void importer.refuse(refusal);
  /** @type {Record<string, Use>} */
  const uses = {
    "Race it": (chart) => enterRace({ chart }, refused),
    "Play it alone": (chart) => enterRoom("/solo", { chart }, "", refused),
    "Make a link": (chart) => goOnce(async () => `/chart/${(await api("/links", { chart })).id}`, refused),
  };
  const importer = new Importer(form, { [first]: uses[first], ...uses });
}

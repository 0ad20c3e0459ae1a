// A teaching chart says what it teaches before its clock starts.

import { h } from "../lib/dom.js";
import { api } from "../net/api.js";
/** @import {ChartListing, TechniqueInfo, Techniques} from "wire" */
import { answerOf, openDialog } from "./sheet.js";
import { guardAgainstStrayTaps } from "./tap_guard.js";
import { techniqueParts } from "./technique.js";

/**
 * Resolves to whether the player wants to begin.
 * @param {ChartListing} chart
 * @param {string} terms Of the attempt, if it is timed.
 * @returns {Promise<boolean>}
 */
export async function brief({ title, genre, teaches }, terms) {
  /** @type {Techniques} */
  const { techniques } = await api(`/techniques?genre=${genre}`);
  const technique = techniques.find(({ name }) => name === teaches);
  const start = h("button", { value: "yes", class: "primary" }, "Start");
  const dialog = openDialog(
    "briefing",
    h("h2", { id: "briefing-title", tabindex: -1, autofocus: true }, `${title} teaches: ${teaches}`),
    ...(technique ? techniqueParts(technique) : []),
    h(
      "form",
      { method: "dialog", class: "stack" },
      h("p", { class: "muted" }, terms),
      h("div", { class: "row end" }, h("button", { value: "" }, "Cancel"), start),
    ),
  );
  guardAgainstStrayTaps(start);
  return (await answerOf(dialog)) === "yes";
}

// Weeks and their winners, for the league and for groups.

import { daysAfter, mondayOf, weekText } from "../lib/dates.js";
import { h } from "../lib/dom.js";
/** @import {LeftOut} from "wire" */
import { leftOutText } from "./left_out.js";
import { nameTag } from "./person.js";

/**
 * @param {string} day
 * @param {string} today
 */
export function weekName(day, today) {
  const [monday, present] = [mondayOf(day), mondayOf(today)];
  if (monday === present) return "This week";
  return monday === daysAfter(present, -7) ? "Last week" : weekText(monday, today);
}

/**
 * A row that leads to a day or a week, and says who won it.
 * @param {string} when
 * @param {string} href
 * @param {string[]} winners
 * @param {string} score
 * @param {LeftOut} leftOut
 */
export function wonRow(when, href, winners, score, leftOut) {
  const isChanged = Boolean(leftOutText(leftOut));
  return h(
    "li",
    { class: "won" },
    h("a", { href }, when, isChanged && h("small", {}, " (changed by an operator)")),
    winners.length
      ? h("span", { class: "name" }, ...listed(winners))
      : h("span", { class: "muted grow" }, isChanged ? "No winner" : "No timed solves"),
    winners.length > 0 && h("span", { class: "muted time" }, score),
  );
}

/**
 * On a Monday the new week is empty, so it opens with the one that has just ended.
 * @param {HTMLElement} line
 * @param {{monday: string, winners: string[], left_out: LeftOut} | undefined} before The week before the one on show.
 * @param {string} today
 */
export function showLastWinners(line, before, today) {
  const winners = before?.monday === daysAfter(today, -7) ? before.winners : [];
  const won = ` won last week${before && leftOutText(before.left_out) ? ", after an operator changed its table" : ""}.`;
  line.replaceChildren(...(winners.length ? [...listed(winners), won] : []));
}

/** @param {string[]} names */
function listed(names) {
  return names.flatMap((name, index) => [
    index ? (index === names.length - 1 ? " and " : ", ") : "",
    nameTag(name),
  ]);
}

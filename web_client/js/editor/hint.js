/** @import {Step} from "wire" */
/** @import {Slots} from "../board/slots.js" */
import { UNDECIDED } from "../board/slots.js";

/**
 * Whether a hint has something true left to say.
 * @param {Step} step
 * @param {number[]} askedOn The marks that it was given for.
 * @param {number[]} marks
 * @param {Slots} slots
 */
export function stillHolds({ changes }, askedOn, marks, slots) {
  if (changes.every(([slot, value]) => marks[slot] === value)) return false;
  const [[first, value]] = changes;
  if (value === UNDECIDED) return marks[first] === askedOn[first];
  // A step reasons from the marks that were there.
  const ringed = new Map(changes);
  return askedOn
    .slice(0, slots.pencilSlot(0))
    .every((mark, slot) => !mark || ringed.has(slot) || marks[slot] === mark);
}

/**
 * @param {Step} step
 * @param {Slots} slots
 */
export function hintText({ name, reason, changes }, slots) {
  const [[slot, value]] = changes;
  const said = `${name}. ${reason}`;
  if (value === UNDECIDED) return said;
  if (changes.some((change) => change[1] !== value)) return `${said} Each ring shows its mark.`;
  if (slot >= slots.cells.length) return `${said} The loop crosses each ringed side.`;
  return `${said} The ringed ${changes.length === 1 ? "cell is" : "cells are"} ${slots.name(slot, value)}.`;
}

/** @import {Step, Tool} from "wire" */
/** @import {Model, Send} from "./model.js" */
import { confirmed } from "../ui/dialogs.js";

/**
 * @param {Model} model
 * @param {Send} send
 */
export async function askForHint({ room }, send) {
  const warning = "A hint makes this attempt practice: it will not be timed, and sets no record.";
  if (!room.solo?.practice && !(await confirmed("Take a hint?", warning, "Take the hint"))) return;
  send({ type: "hint", round: room.round });
}

/**
 * @param {Step} step
 * @param {Tool[]} tools
 */
export function hintText({ name, reason, changes }, tools) {
  const values = new Set(changes.map(([, value]) => value));
  const only = values.size === 1 && tools.find((tool) => tool.value && values.has(tool.value));
  const ringed = changes.length === 1 ? "The ringed cell is" : "The ringed cells are";
  return `${name}. ${reason}${only ? ` ${ringed} ${only.label}.` : ""}`;
}

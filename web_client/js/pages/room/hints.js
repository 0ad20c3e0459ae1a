/** @import {Model, Send} from "../../net/room_model.js" */
import { confirmed } from "../../ui/dialogs.js";

/**
 * @param {Model} model
 * @param {Send} send
 */
export async function askForHint({ room }, send) {
  const warning =
    "A hint makes this attempt practice: it sets no record, and you get no other timed attempt at this chart.";
  if (!room.solo?.practice && !(await confirmed("Take a hint?", warning, "Take the hint"))) return;
  send({ type: "hint", round: room.round });
}

/** @import {Model, Send} from "../../net/room_model.js" */
import { confirmed } from "../../ui/dialogs.js";

// The first hint may arrive before the news that the attempt is practice.
let agreed = false;

/**
 * @param {Model} model
 * @param {Send} send
 */
export async function askForHint({ room }, send) {
  const warning =
    "A hint makes this attempt practice: it sets no record, and you get no other timed attempt at this chart.";
  if (!room.solo?.practice && !agreed && !(await confirmed("Take a hint?", warning, "Take the hint"))) return;
  agreed = send({ type: "hint", round: room.round });
}

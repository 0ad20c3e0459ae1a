/** @import {Model, Send} from "../../net/room_model.js" */
import { confirmed } from "../../ui/dialogs.js";

/**
 * @param {Model} model
 * @param {Send} send
 */
export async function askForHint({ room }, send) {
  const warning = "A hint makes this attempt practice: it will not be timed, and sets no record.";
  if (!room.solo?.practice && !(await confirmed("Take a hint?", warning, "Take the hint"))) return;
  send({ type: "hint", round: room.round });
}

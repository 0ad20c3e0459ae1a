/** @import {RoomView} from "wire" */
import { confirmed } from "../../ui/dialogs.js";

/**
 * Asks the host before a change that begins a new series, if one is under way.
 * @param {RoomView | null | undefined} room
 * @param {string} change The label of the button that goes ahead.
 */
export async function mayEndSeries(room, change) {
  const warning = "The scores so far no longer count, though their table stays on the last round's page.";
  return !room?.series?.played || (await confirmed("Begin the series again?", warning, change));
}

/** @import {Intent} from "../../input/intents.js" */
/** @import {Model, Send} from "../../net/room_model.js" */

import { fillText } from "../../editor/toolbar.js";
import { Trial } from "../../editor/trial.js";
import { isolated } from "../../lib/format.js";
import { choosesToShow, isInTournament, isShowing, isSolving } from "../../net/room_model.js";
import { confirmed } from "../../ui/dialogs.js";
import { showAidSettings } from "./aid_settings.js";
import { removePlayer } from "./lobby.js";

const RATING_AT_STAKE = "If the race is rated for you, you lose to all who finish.";

/**
 * What the menu offers at this moment.
 * @param {Model} model
 * @param {Send} send
 * @param {(intent: Intent) => void} handle
 * @returns {[string, () => void][]}
 */
export function menuActions(model, send, handle) {
  const { me, hosting, drawing, room } = model;
  const { round } = room;
  showAidSettings(room.options.aids !== false);
  /** @type {[string, () => void][]} */
  const actions = [];
  /**
   * @param {string} label
   * @param {string} warning
   * @param {Parameters<Send>[0]} message
   */
  const addAfterAsking = (label, warning, message) => {
    const ask = () => confirmed(`${label}?`, warning, `Yes, ${label.toLowerCase()}`, "No");
    actions.push([label, async () => (await ask()) && send(message)]);
  };

  if (isSolving(model)) {
    if (drawing?.can_drop) actions.push(["Drop the stones", () => handle({ type: "drop" })]);
    if (drawing) actions.push([fillText(drawing), () => handle({ type: "fill" })]);
    if (new Trial(room).open) {
      actions.push(["Keep the trial", () => handle({ type: "keep" })]);
      actions.push(["Discard the trial", () => handle({ type: "discard" })]);
    } else if (drawing) actions.push(["Start a trial", () => handle({ type: "trial" })]);
    actions.push(["Restart", () => handle({ type: "restart" })]);
    if (room.solo) return [...actions, ["Take a hint", () => handle({ type: "hint" })]];
    addAfterAsking("Give up", `You cannot mark again this round. ${afterGivingUp(room)}`, {
      type: "give_up",
      round,
    });
  } else if (room.solo) {
    return [];
  } else if (me && !room.managed) {
    const label = me.racing ? "Watch the next round" : "Race the next round";
    actions.push([label, () => send({ type: "join", name: me.name, racing: !me.racing })]);
  }
  if (choosesToShow(model) && me && room.phase !== "finished" && model.racers[me.id]) {
    const shown = !isShowing(model);
    actions.push([shown ? "Show my board" : "Hide my board", () => send({ type: "show_board", shown })]);
  }
  if (!isSolving(model)) {
    const path = room.managed?.kind === "tournament" ? `/t/${room.managed.key}` : `/r/${room.code}`;
    actions.push(["Open the stage", () => open(`${path}/stage`)]);
  }
  if (hosting && room.phase === "racing" && !room.options.rated) {
    addAfterAsking("End the race", "Whoever is still solving has to stop, with no time.", {
      type: "end",
      round,
    });
  }
  const rating = room.options.rated ? ` ${RATING_AT_STAKE}` : "";
  const cost = isSolving(model) ? `That counts as giving up this race.${rating}` : "You give up your seat.";
  if (isInTournament(model))
    actions.push(["The tournament's page", () => location.assign(`/t/${room.managed?.key}`)]);
  else if (me) addAfterAsking("Leave the room", cost, { type: "leave" });
  if (hosting && room.phase !== "lobby") {
    for (const { id, name } of room.people.filter((person) => person !== me && !person.bot)) {
      actions.push([`Remove ${isolated(name)}`, () => removePlayer(id, name, send)]);
    }
  }
  return actions;
}

/** @param {Model["room"]} room */
function afterGivingUp({ managed, options: { rated, visibility, teams } }) {
  if (managed?.waits_for_absent)
    return "This chart then scores nothing. To come back to it later, just open another.";
  if (rated) return `${RATING_AT_STAKE} Boards stay hidden until it ends.`;
  if (visibility === "after")
    return `You see no other boards until ${managed ? "the round's replay opens" : "the race is over"}.`;
  const boards = visibility === "chosen" ? "the boards that racers show" : "every board";
  return `You can watch ${boards}${teams === "shared" && visibility !== "open" ? " once your team has stopped" : ""}.`;
}

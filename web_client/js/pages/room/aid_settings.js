import { byId, h } from "../../lib/dom.js";
import { prefs } from "../../lib/storage.js";

const section = h("details", {}, h("summary", {}, "Solving aids"));

/**
 * Adds the aids' settings to the menu. Only a room has a use for them.
 * @param {boolean} allowed By the room's options.
 */
export function showAidSettings(allowed) {
  section.replaceChildren(
    section.children[0],
    setting("trialButton", "Put a Trial button under the board"),
    h("p", { class: "notice", hidden: allowed }, "The next three are turned off in this room."),
    setting("counts", "Show counts"),
    setting("dimClues", "Dim the clues that are met"),
    setting("showBroken", "Show a broken rule at once"),
  );
  byId("menu").append(section);
}

/**
 * @param {"trialButton" | "counts" | "dimClues" | "showBroken"} name
 * @param {string} label
 */
function setting(name, label) {
  const box = h("input", { type: "checkbox", checked: prefs.load()[name] });
  box.onchange = () => prefs.save({ [name]: box.checked });
  return h("label", { class: "check" }, box, ` ${label}`);
}

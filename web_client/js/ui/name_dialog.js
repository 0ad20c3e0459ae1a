import { button, h } from "../lib/dom.js";
import { api } from "../net/api.js";
import { ownName } from "./name_field.js";
import { answerOf, openDialog } from "./sheet.js";

/**
 * Whether the player has a name. One who has none is asked for it, and may decline.
 * @param {string} why Who will see it.
 */
export async function ensureName(why) {
  return Boolean(await ownName()) || askForName(why);
}

/**
 * Saves the answer in the profile, and gives whether there was one.
 * @param {string} why
 * @returns {Promise<boolean>}
 */
export async function askForName(why) {
  if (document.getElementById("naming")) return false;
  const name = h("input", { required: true, autocomplete: "nickname", dir: "auto" });
  const error = h("p", { class: "error", role: "alert" });
  const form = h(
    "form",
    { class: "stack" },
    h("h2", { id: "naming-title" }, "What should we call you?"),
    h("p", {}, why),
    h("label", { class: "field" }, "Your name", name),
    error,
    h(
      "div",
      { class: "row end" },
      button({}, () => dialog.close(), "Cancel"),
      h("button", { class: "primary" }, "Continue"),
    ),
  );
  const dialog = openDialog("naming", form);
  form.onsubmit = (event) => {
    event.preventDefault();
    api("/me", { name: name.value }).then(
      () => dialog.close("named"),
      ({ message }) => error.replaceChildren(message),
    );
  };
  return (await answerOf(dialog)) === "named";
}

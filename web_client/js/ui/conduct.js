// What opens from a player's name: muting them, reporting them, and for a host deleting their line.

import { button, h, setText } from "../lib/dom.js";
import { mutes, setMuted } from "../lib/mutes.js";
import { api } from "../net/api.js";
import { toast } from "./dialogs.js";
/** @import {Subject} from "./person.js" */
import { openSheet } from "./sheet.js";

const REASONS = {
  offensive: "It is offensive",
  spam: "It is an advertisement or spam",
  impersonation: "They pretend to be someone else",
  cheating: "They cheated",
  other: "Something else",
};

/** @param {Element} tag A name that `reportable` has marked. */
export function openConduct(tag) {
  /** @type {Subject} */
  const subject = JSON.parse(tag.getAttribute("data-subject") ?? "");
  const name = tag.textContent ?? "";
  const body = h("div", { class: "stack" });
  const dialog = openSheet("conduct", h("bdi", {}, name), body);
  const close = () => dialog.close();
  function deleteLine() {
    close();
    dispatchEvent(new CustomEvent("delete-line", { detail: subject.line }));
  }
  function beginReport() {
    body.replaceChildren(reportForm(subject, close));
    body.querySelector("select")?.focus();
  }
  if (subject.line) dialog.insertBefore(h("p", { dir: "auto" }, tag.nextSibling?.textContent ?? ""), body);
  if (subject.canDelete) body.append(button({}, deleteLine, "Delete this line for everyone"));
  if (!subject.isOwn) body.append(muteButton(subject.player, close), button({}, beginReport, "Report…"));
}

/**
 * @param {string} player
 * @param {() => void} close
 */
function muteButton(player, close) {
  const isMuted = mutes.load().players.includes(player);
  function toggle() {
    const others = mutes.load().players.filter((other) => other !== player);
    setMuted(isMuted ? others : [...others, player]);
    close();
    if (isMuted === mutes.load().players.includes(player))
      toast("This browser lets the site keep no settings.");
    else toast(isMuted ? "You see their chat again." : "This browser hides their chat. They are not told.");
  }
  return button({}, toggle, isMuted ? "Unmute" : "Mute for me");
}

/**
 * The things that can be reported, each with its label, the likeliest first.
 * @param {Subject} subject
 * @returns {[string, object][]}
 */
function choicesFor({ line, results = [] }) {
  const [, place, code] = location.pathname.toUpperCase().split("/");
  const where = place === "R" ? { room: code } : place === "T" ? { tournament: code } : {};
  /** @type {[string, object][]} */
  const choices = [["Their name", { kind: "name", ...where }]];
  if (line) choices.unshift(["This chat line", { kind: "line", room: code, line }]);
  for (const { label, run } of results) {
    const [room, round] = run.split("/");
    choices.push([label, { kind: "result", room, round: Number(round) }]);
  }
  return choices;
}

/**
 * @param {Subject} subject
 * @param {() => void} close
 */
function reportForm(subject, close) {
  const choices = choicesFor(subject);
  const what = h("select", {}, ...choices.map(([label]) => new Option(label)));
  const why = h("select", {}, ...Object.entries(REASONS).map(([key, words]) => new Option(words, key)));
  const [error, send] = [
    h("p", { class: "error", role: "alert" }),
    h("button", { class: "primary" }, "Send"),
  ];
  const isResult = () => "round" in choices[what.selectedIndex][1];
  what.onchange = () => {
    why.value = isResult() ? "cheating" : "offensive";
  };
  const form = h(
    "form",
    { class: "stack" },
    h("label", { class: "field" }, "What to report", what),
    h("label", { class: "field" }, "Why", why),
    h("p", { class: "muted" }, "It goes to the site's operators. The player is not told."),
    error,
    send,
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    try {
      await api("/reports", { ...choices[what.selectedIndex][1], player: subject.player, reason: why.value });
      close();
      toast("Reported. Thank you.");
    } catch (refusal) {
      setText(error, /** @type {Error} */ (refusal).message);
    }
    send.disabled = false;
  };
  return form;
}

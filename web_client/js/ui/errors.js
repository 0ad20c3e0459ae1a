// What a page says when it cannot go on, or has to wait.

import { button, byId, h, setText } from "../lib/dom.js";

const HEADINGS = new Map([
  ["not-found", "Nothing here"],
  ["no-identity", "A cookie is needed"],
  ["signed-out", "Signed out"],
  ["removed", "You are not in this room"],
  ["banned", "You are banned"],
  ["limit", "No room for you yet"],
  ["wrong-phase", "Not yet"],
  ["bad-version", "This page is out of date"],
]);

/**
 * Replaces the page.
 * @param {{code: string, message: string}} refusal
 */
export function showErrorPage({ code, message }) {
  const heading = h("h1", { tabindex: -1 }, HEADINGS.get(code) ?? "That did not work");
  const hopeless = code === "not-found" || code === "removed";
  const card = h(
    "main",
    { class: "narrow card stack" },
    heading,
    h("p", {}, message),
    !hopeless && button({}, () => location.reload(), "Try again"),
    h("a", { class: "button primary", href: "/" }, "Go to the home page"),
  );
  // Hidden and not removed, since the page's own script may still be at work on it.
  for (const main of document.querySelectorAll("main")) main.hidden = true;
  byId("connection").after(card);
  showBanner("");
  heading.focus();
}

/** @param {string} text */
export function showBanner(text) {
  const banner = byId("connection");
  banner.hidden = !text;
  setText(banner, text);
}

import { h } from "./dom.js";

/**
 * Adds a style sheet that only a part loaded on demand needs.
 * @param {string} name
 */
export function addStyles(name) {
  document.head.append(
    h("link", { rel: "stylesheet", href: new URL(`../../css/${name}.css`, import.meta.url).href }),
  );
}

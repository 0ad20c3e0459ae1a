/** @import {Use} from "./support.js" */

/**
 * @param {string} template
 * @returns {Use[]}
 */
export function usedInMarkup(template) {
  return template
    .split("\n")
    .flatMap((text, index) =>
      [...text.replaceAll(/="[^"]*"/g, "").matchAll(/<(\w+)([^>]*)>/g)]
        .flatMap(([, tag, attributes]) => usedInTag(tag, attributes.match(/[\w-]+/g) ?? []))
        .map((feature) => ({ feature, line: index + 1 })),
    );
}

/**
 * @param {string} tag
 * @param {string[]} attributes
 */
export function usedInTag(tag, attributes) {
  const element = `html.elements.${tag}`;
  return [element, ...attributes.flatMap((name) => [`${element}.${name}`, `html.global_attributes.${name}`])];
}

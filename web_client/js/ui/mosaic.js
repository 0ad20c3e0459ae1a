import { h } from "../lib/dom.js";

/**
 * A pattern on the tiling, which has nothing of any puzzle.
 * @param {string} id Of a genre, or of a chart of the collection.
 */
export function mosaic(id) {
  return h("img", { loading: "lazy", src: `/mosaics/${id}.svg`, alt: "", width: 96, height: 96 });
}

import { api } from "../net/api.js";
import { showBanner } from "./errors.js";

const RETRY_MS = 2000;

/**
 * The genres and built-in charts. It keeps trying, because nothing that needs them has another way on.
 * @returns {Promise<import("wire").Catalogue>}
 */
export async function catalogue() {
  for (;;) {
    try {
      const offered = await askForCatalogue();
      showBanner("");
      return offered;
    } catch {
      showBanner("The server cannot be reached. Trying again…");
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

/** @returns {Promise<import("wire").Catalogue>} */
export function askForCatalogue() {
  return api(`/catalogue?release=${document.body.dataset.release}`);
}

// What the oldest supported browsers lack, by MDN's compatibility data.

/** @import {CompatData, Identifier} from "@mdn/browser-compat-data" */
import { createRequire } from "node:module";

/** @typedef {{feature: string, line: number, prefixes?: string[]}} Use A feature is a path in the data. */

const require = createRequire(import.meta.url);
/** @type {CompatData} */
const data = require("@mdn/browser-compat-data");
/** @type {Record<string, string>} */
const oldest = require("../../package.json").oldestBrowsers;

/** @param {string} feature */
export function entry(feature) {
  /** @type {any} */
  let found = data;
  for (const name of feature.split("."))
    found = found && Object.hasOwn(found, name) ? found[name] : undefined;
  return /** @type {Identifier | undefined} */ (found);
}

/**
 * Those of the oldest browsers that lack a feature, under its own name and under each prefix given beside it.
 * @param {Use} use
 */
export function lacking({ feature, prefixes = [] }) {
  const support = Object.entries(entry(feature)?.__compat?.support ?? {});
  return support.flatMap(([browser, statements]) => {
    const has = [statements]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, prefix, flags, alternative_name: alias }) =>
          added &&
          !flags &&
          !alias &&
          (!prefix || prefixes.includes(prefix)) &&
          isReached(added, oldest[browser]) &&
          !(removed && isReached(removed, oldest[browser])),
      );
    return browser in oldest && !has ? `${browser} ${oldest[browser]}` : [];
  });
}

/**
 * @param {string} version Such as "16.4", "≤11" or "preview".
 * @param {string} [by]
 */
function isReached(version, by = "") {
  return version.replace("≤", "").localeCompare(by, "en", { numeric: true }) <= 0;
}

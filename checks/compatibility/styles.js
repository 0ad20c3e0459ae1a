/** @import {CssNode, WalkContext} from "css-tree" */
/** @import {Use} from "./support.js" */
import { find, parse, walk } from "css-tree";
import { entry } from "./support.js";

const FUNCTION_KINDS = ["", "color.", "gradient.", "basic-shape.", "easing-function.", "transform-function."];

/**
 * @param {string} sheet
 * @returns {Use[]}
 */
export function usedInStyles(sheet) {
  /** @type {Use[]} */
  const uses = [];
  const tree = parse(sheet, {
    positions: true,
    parseCustomProperty: true,
    // Biome has checked the syntax, so what this parser cannot read is a rule inside a rule.
    onParseError: ({ line }) => uses.push({ feature: "css.selectors.nesting", line }),
  });
  walk(tree, function (node) {
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const [line, prefixes] = [node.loc?.start.line ?? 0, prefixesOf(declaration?.property, this.block)];
    for (const feature of featuresOf(node, this)) uses.push({ feature: `css.${feature}`, line, prefixes });
  });
  return uses;
}

/**
 * @param {CssNode} node
 * @param {WalkContext} within
 */
function featuresOf(node, { declaration, function: call }) {
  const property = `properties.${declaration?.property}`;
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${node.name}`];
    case "Feature":
      return [`at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["at-rules.media.range_syntax"];
    case "NestingSelector":
      return ["selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "Declaration":
      return [`properties.${node.property.replace("-webkit-", "")}`];
    case "Identifier":
      return declaration && !call ? [`${property}.${node.name}`] : [];
    case "Operator":
      return declaration?.property === "content" && node.value.trim() === "/" ? [`${property}.alt_text`] : [];
    case "Dimension":
      return [`types.length.${node.unit}`];
    case "Function":
      return FUNCTION_KINDS.map((kind) => `types.${kind}${node.name}`).filter((type) => entry(`css.${type}`));
    default:
      return [];
  }
}

/**
 * @param {string | undefined} property
 * @param {WalkContext["block"]} block
 */
function prefixesOf(property, block) {
  const twin = `-webkit-${property?.replace("-webkit-", "")}`;
  return block && find(block, (node) => node.type === "Declaration" && node.property === twin)
    ? ["-webkit-"]
    : [];
}

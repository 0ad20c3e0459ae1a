/** @import {Node} from "typescript/ast" */
/** @import {Checker, Project} from "typescript/sync" */
/** @import {Use} from "./support.js" */
import * as is from "typescript/ast/is";
import { entry } from "./support.js";

/**
 * The types say whose member a name is, so that a Map's `size` is not taken for that of URLSearchParams.
 * A member that is followed by `?.` may be missing, and does not count.
 * @param {Project} project
 * @param {string} path
 * @returns {Use[]}
 */
export function usedInScript({ program, checker }, path) {
  const file = program.getSourceFile(path);
  /** @type {Use[]} */
  const uses = [];
  /** @param {Node} node */
  function visit(node) {
    for (const feature of featuresOf(node, checker))
      uses.push({ feature, line: file?.text.slice(0, node.end).split("\n").length ?? 0 });
    node.forEachChild(visit);
  }
  file?.forEachChild(visit);
  return uses;
}

/**
 * @param {Node} node
 * @param {Checker} checker
 * @returns {string[]}
 */
function featuresOf(node, checker) {
  if (is.isRegularExpressionLiteral(node))
    return /\(\?<[=!]/.test(node.text) ? ["javascript.regular_expressions.lookbehind_assertion"] : [];
  if (is.isClassStaticBlockDeclaration(node)) return ["javascript.classes.static.initialization_blocks"];
  if (is.isJsxOpeningElement(node) || is.isJsxSelfClosingElement(node)) {
    const element = `html.elements.${node.tagName.getText()}`;
    const names = node.attributes.properties.flatMap((each) =>
      is.isJsxAttribute(each) ? each.name.getText().toLowerCase() : [],
    );
    return [element, ...names.flatMap((name) => [`${element}.${name}`, `html.global_attributes.${name}`])];
  }
  if (!is.isIdentifier(node)) return [];
  const use = is.isPropertyAccessExpression(node.parent) && node.parent.name === node ? node.parent : node;
  const { parent } = use;
  const isBase = is.isPropertyAccessExpression(parent) || is.isCallExpression(parent);
  if (isBase && parent.questionDotToken && parent.expression === use) return [];
  const symbol = checker.getSymbolAtLocation(node);
  if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return [];
  const paths = is.isPropertyAccessExpression(use)
    ? [`api.${use.getText()}_static`, ...memberPaths(symbol.getParent()?.name ?? "", node.text)]
    : globalPaths(node.text);
  return paths.filter(entry).slice(0, 1);
}

/** @param {string} name */
function globalPaths(name) {
  return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
}

/**
 * @param {string} owner As TypeScript names it.
 * @param {string} name
 */
function memberPaths(owner, name) {
  const builtIn = owner.replace(/^Readonly|Constructor$/g, "");
  // Where the data has no such owner, it is a mixin.
  const owners = entry(`api.${owner}`)
    ? [owner]
    : ["Element", "HTMLElement", "Document", "Navigator", "Window"];
  return entry(`javascript.builtins.${builtIn}`)
    ? [`javascript.builtins.${builtIn}.${name}`]
    : [...owners, "CanvasRenderingContext2D"].map((each) => `api.${each}.${name}`);
}

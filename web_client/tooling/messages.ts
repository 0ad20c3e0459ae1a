// The source has each message in English. The build swaps it for a catalogue's translation, already compiled,
// so a page downloads only its own sentences and no parser.

import { readFileSync } from "node:fs";
import { po } from "gettext-parser";
import compile from "icu-minify/compile";
import MagicString from "magic-string";
import { type Plugin, parseSync, Visitor } from "vite";

export const SOURCE = /\/src\/.*\.tsx?$/;

/** The first argument of every call of `t` or `rich`. */
export function messagesIn(path: string, code: string) {
  const found: { text: string; start: number; end: number }[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type !== "Identifier" || !["t", "rich"].includes(callee.name)) return;
      if (first?.type !== "Literal" || typeof first.value !== "string")
        throw new Error(`${path}: a message must be a plain string: ${code.slice(first?.start, first?.end)}`);
      found.push({ text: first.value, start: first.start, end: first.end });
    },
  }).visit(parseSync(path, code).program);
  return found;
}

/** A message that the catalogue lacks stays in English. */
export function messages(catalogue: string): Plugin {
  const translations = po.parse(readFileSync(catalogue)).translations[""];
  return {
    name: "messages",
    enforce: "pre",
    transform: {
      filter: { id: { include: SOURCE, exclude: /node_modules/ } },
      handler(code, path) {
        const edited = new MagicString(code);
        for (const { text, start, end } of messagesIn(path, code))
          edited.update(start, end, JSON.stringify(compile(translations[text]?.msgstr[0] || text)));
        return { code: edited.toString(), map: null };
      },
    },
  };
}

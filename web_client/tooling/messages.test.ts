import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type GetTextTranslation, po } from "gettext-parser";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";
import { messages, messagesIn } from "./messages.ts";

const SOURCES = join(import.meta.dirname, "../src");
const HEADERS = { Language: "en", "Content-Type": "text/plain; charset=utf-8" };

function catalogueOf(entries: Record<string, GetTextTranslation>) {
  const catalogue = { charset: "utf-8", headers: HEADERS, translations: { "": entries } };
  return po.compile(catalogue, { foldLength: 0 }).toString();
}

test("the English catalogue lists every message (`make format` writes it)", async () => {
  const users = new Map<string, Set<string>>();
  for (const name of readdirSync(SOURCES, { recursive: true, encoding: "utf8" }).sort()) {
    if (!/\.tsx?$/.test(name) || name.includes(".test.")) continue;
    for (const { text } of messagesIn(name, readFileSync(join(SOURCES, name), "utf8")))
      users.set(text, (users.get(text) ?? new Set()).add(name));
  }
  const entries = [...users].map(([msgid, names]) => [
    msgid,
    { msgid, msgstr: [""], comments: { reference: [...names].join(" ") } },
  ]);
  await expect(catalogueOf(Object.fromEntries(entries))).toMatchFileSnapshot("../src/locales/en.po");
});

test("a build has a catalogue's translation in place of the English", async () => {
  const msgid = "{seconds, plural, one {# second} other {# seconds}}";
  const catalogue = join(mkdtempSync(join(tmpdir(), "catalogue-")), "de.po");
  const msgstr = ["{seconds, plural, one {# Sekunde} other {# Sekunden}}"];
  writeFileSync(catalogue, catalogueOf({ [msgid]: { msgid, msgstr } }));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "silent",
    plugins: [messages(catalogue)],
    build: { write: false, lib: { entry: join(SOURCES, "lib/format.ts"), formats: ["es"] } },
  })) as Rolldown.RolldownOutput[];
  const { duration } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  expect([1, 45, 120].map(duration)).toEqual(["1 Sekunde", "45 Sekunden", "2 minutes"]);
});

test("a message that is put together is refused", () => {
  expect(() => messagesIn("a.ts", 't("Solved by " + name)')).toThrow(
    "a.ts: a message must be a plain string",
  );
});

// Fails if the client uses something that a browser in package.json's `oldestBrowsers` lacks.
// Usage: node checks/compatibility/main.js [FOLDER], where the folder is laid out like web_client/.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { API } from "typescript/sync";
import { usedInScript } from "./scripts.js";
import { usedInStyles } from "./styles.js";
import { lacking } from "./support.js";

/** What a browser may lack. */
const OPTIONAL = [
  // A device with no mouse, no touch screen or no keys on the screen has no use for these.
  /^css\.properties\.(cursor|resize)\b/,
  /^api\.Touch/,
  /^html\.global_attributes\.(autocapitalize|autofocus)$/,
  // Safari never forces colours.
  /^css\.properties\.forced-color-adjust/,
  // A toast then shows under an open dialog.
  /^html\.global_attributes\.popover$/,
  // The client tries these, and has another way or hides the button.
  /^api\.(ClipboardItem|Clipboard\.write|Navigator\.share|WakeLock)/,
  /^api\..*fullscreen/i,
];

const root = resolve(process.argv[2] ?? "web_client");
const config = join(root, "tsconfig.json");
const compiler = new API({ cwd: root });
const [project] = compiler.createSnapshot({ openProjects: [config] }).getProjects();
/** @type {Record<string, (path: string) => import("./support.js").Use[]>} */
const readers = {
  ".css": (path) => usedInStyles(readFileSync(path, "utf8")),
  ".ts": (path) => usedInScript(project, path),
  ".tsx": (path) => usedInScript(project, path),
};

const faults = new Set();
for (const name of readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" }).sort()) {
  for (const use of readers[extname(name)]?.(join(root, "src", name)) ?? []) {
    const browsers = OPTIONAL.some((pattern) => pattern.test(use.feature)) ? [] : lacking(use);
    if (browsers.length)
      faults.add(`src/${name}:${use.line}: ${use.feature} is not in ${browsers.join(", ")}`);
  }
}
compiler.close();
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;

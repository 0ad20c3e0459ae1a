"""Runs modules of the client apart from its pages. They are named from web_client/src, as "board/slots"."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import msgspec

from stonefall.bundling import with_node

CLIENT = Path(__file__).parents[2] / "web_client"

_BUNDLE = """
import { build, loadConfigFromFile } from "vite";
const source = process.argv.slice(2).map((path) => `export * from ${JSON.stringify(path)};`).join("");
const { plugins } = (await loadConfigFromFile({ command: "build" }, "vite.config.ts")).config;
const entry = { resolveId: (id) => (id.endsWith("entry") ? "\\0entry" : null),
                load: (id) => (id === "\\0entry" ? source : null) };
const [{ output }] = await build({
  configFile: false,
  logLevel: "error",
  plugins: [...plugins, { name: "entry", enforce: "pre", ...entry }],
  build: { write: false, minify: false, lib: { entry: "entry", name: "client", formats: ["iife"] } },
});
const styles = output.find(({ fileName }) => fileName.endsWith(".css"))?.source ?? "";
console.log(JSON.stringify([output[0].code, styles]));
"""

# The content security policy allows no style element.
_ADOPT = """(styles) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets.push(sheet);
}"""


def call_in_node(module, function, value):
    """`function` is JavaScript, and is given the exports and `value`. Spaces part several modules. No DOM."""
    script, _ = _bundle(*module.split())
    call = f"({function})(client, JSON.parse({json.dumps(msgspec.json.encode(value).decode())}))"
    return _node(script=f"{script}\nconsole.log(JSON.stringify({call}));")


async def add_to_page(page, *modules):
    """Puts the modules' exports in the global `client`, and adds their styles."""
    script, styles = _bundle(*modules)
    await page.evaluate(f"() => {{ {script}\nglobalThis.client = client; }}")
    await page.evaluate(_ADOPT, styles)


@cache
def _bundle(*modules):
    return _node(*(str(CLIENT / "src" / module) for module in modules), script=_BUNDLE)


@cache
def _environment():
    # Installing Node takes an event loop of its own, and a test's may be running.
    with ThreadPoolExecutor() as thread:
        return thread.submit(with_node).result()


def _node(*arguments, script):
    command = ["node", "--input-type=module", "-", *arguments]
    ran = subprocess.run(
        command, input=script, cwd=CLIENT, env=_environment(), capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr[-3000:]
    return json.loads(ran.stdout)

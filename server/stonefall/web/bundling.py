"""Joins the client's modules into a few scripts, and each style sheet with its imports, at the start.

Seventy small files take a dozen round trips and compress badly, and a real bundler would need Node. This one
knows only the forms that the client uses: named imports, and exported functions, classes and constants.
"""

import posixpath
import re
from collections.abc import Collection, Iterable, Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import \{([\w\s,]*)\} from "(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:(?:async )?function|class|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?:/\*(?:(?!\*/).)*\*/|//[^\n]*)\n", re.MULTILINE | re.DOTALL)
_INDENTS = re.compile(r"^\s+", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)

# A module runs when it is first imported, so a page runs only its own.
_LOADER = """const modules = {}, loaded = {};
export const $define = (more) => Object.assign(modules, more);
export const $ = (id) => (loaded[id] ??= modules[id]());
"""


def joined_scripts(
    modules: Mapping[str, str], pages: Collection[str], core: Collection[str]
) -> dict[str, str]:
    """`core.js` has all that the `core` pages need, and each page's script has what else that page needs.

    Raises ValueError for an import or export that would not keep working.
    """
    imports = {
        name: {_beside(name, path) for _, path in _IMPORT.findall(text)} for name, text in modules.items()
    }
    for name, needed in imports.items():
        if missing := needed.difference(modules):
            raise ValueError(f"{name} imports {min(missing)}, which does not exist")
    # Modules in a cycle would wait for each other.
    TopologicalSorter(imports).prepare()
    ids = {name: number for number, name in enumerate(modules)}

    def needed_by(names: Iterable[str]) -> set[str]:
        return {needed for name in names for needed in (name, *needed_by(imports[name]))}

    def defined(names: Iterable[str]) -> str:
        return "$define({\n" + "".join(_wrapped(name, modules[name], ids) for name in sorted(names)) + "});\n"

    shared = needed_by(core)
    return {"core.js": _LOADER + defined(shared)} | {
        posixpath.basename(page): 'import {$, $define} from "./core.js";\n'
        f"{defined(needed_by([page]) - shared)}await $({ids[page]});\n"
        for page in pages
    }


def joined_sheet(name: str, sheets: Mapping[str, str]) -> str:
    text = _trimmed(sheets[name])
    return _STYLE_IMPORT.sub(lambda found: joined_sheet(_beside(name, found[1]), sheets), text)


def _wrapped(name: str, text: str, ids: Mapping[str, int]) -> str:
    def load(found: re.Match[str]) -> str:
        return f"const {{{found[1].replace(' as ', ': ')}}} = await $({ids[_beside(name, found[2])]});"

    exported = ", ".join(export for _, export in _EXPORT.findall(text))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(load, text))
    if other := _OTHER_FORM.search(body):
        raise ValueError(f"{name} has a form that cannot be joined: {other[0]}")
    return f"{ids[name]}: async () => {{\n{_trimmed(body)}return {{{exported}}};\n}},\n"


def _trimmed(text: str) -> str:
    """No string of the client's spans lines, so whole lines and indents can go without parsing."""
    return _INDENTS.sub("", _COMMENT_LINES.sub("", text))


def _beside(name: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path))

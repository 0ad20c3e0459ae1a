"""Serves the browser client's files as they are written, less their comments."""

import asyncio
import gzip
import hashlib
import json
import posixpath
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path, PurePath

import brotli
from aiohttp import web
from jinja2 import DictLoader, Environment, StrictUndefined

from stonefall.web.accent import with_accent
from stonefall.web.assets import RELEASES
from stonefall.web.branding import Branding

_CODINGS: dict[str, Callable[[bytes], bytes]] = {"br": brotli.compress, "gzip": gzip.compress}
_STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*\sfrom\s)?"(\.[^"]+)"', re.MULTILINE)
_COMMENT_LINES = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)
_JOINED_SHEETS = re.compile(r"css/([\w-]+(?:\+[\w-]+)+)\.css")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PICTURES = {".png": "image/png", ".jpg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp"}
# Drawing programs write inline styles and pictures, which the pages' policy forbids. No script runs.
_LOGO_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox"
_UNBRANDED = Branding()

routes = web.RouteTableDef()


def _as_served(path: Path) -> bytes:
    """Comments are a quarter of a compressed module. Their lines stay, so that stack traces are right."""
    written = path.read_bytes()
    if path.suffix not in (".js", ".css"):
        return written
    bare = _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), written)
    # In a string of several lines, what looks like a comment is text.
    has_long_string = any(line.count(b"`") % 2 or line.endswith(b"\\") for line in bare.splitlines())
    return written if has_long_string else bare


class Assets:
    """All files share one version in their path: they are cached for good, and never mix across releases."""

    def __init__(self, folder: Path, branding: Branding = _UNBRANDED) -> None:
        paths = (
            path
            for path in sorted([*folder.glob("*"), *folder.glob("js/**/*"), *folder.glob("css/*")])
            if path.suffix in _TYPES | _PICTURES
        )
        self.files = {path.relative_to(folder).as_posix(): _as_served(path) for path in paths}
        templates = {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("pages/*.html")}
        self.templates = Environment(loader=DictLoader(templates), autoescape=True, undefined=StrictUndefined)
        self.branding = branding
        self.logo = branding.logo.name if branding.logo else "favicon.svg"
        self.home_screen_icon = branding.logo.name if branding.logo else "icon.png"
        self._add_branding()
        # A page may ask for "a+b.css", since small style sheets compress far better together.
        for joined in _JOINED_SHEETS.findall("".join(sorted(templates.values()))):
            self.files[f"css/{joined}.css"] = b"".join(self.files[f"css/{n}.css"] for n in joined.split("+"))
        digests = {name: hashlib.sha256(body).hexdigest() for name, body in self.files.items()}
        self.version = hashlib.sha256(json.dumps(digests).encode()).hexdigest()[:10]
        self.modules = {
            page: self._static_imports(entry)
            for page in templates
            if (entry := f"js/pages/{page}/main.js") in self.files
        }
        """For each page, the modules that it cannot start without."""

    def gzipped(self) -> dict[str, bytes]:
        """Every file, by its address."""
        return {
            f"/static/{self.version}/{name}": _compressed(body, "gzip") for name, body in self.files.items()
        }

    def _add_branding(self) -> None:
        """Into the files themselves, so that it costs no request, and a change gives a new version."""
        branding, files = self.branding, self.files
        if branding.logo:
            files[self.logo] = branding.logo.body
        if branding.accent:
            palette = with_accent(files["css/palette.css"].decode(), branding.accent)
            files["css/palette.css"] = palette.encode()
        if branding != _UNBRANDED:
            files["css/base.css"] += files["css/branding.css"]

    def _static_imports(self, entry: str) -> list[str]:
        """Only for preload hints, so an import that the pattern misses costs a round trip and no more."""
        found = [entry]
        for name in found:
            for path in _STATIC_IMPORT.findall(self.files[name].decode()):
                imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
                if imported in self.files and imported not in found:
                    found.append(imported)
        return found


ASSETS = web.AppKey("old_assets", Assets)


@routes.get("/static/{version}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    assets = request.app[ASSETS]
    name = request.match_info["name"]
    is_own = request.match_info["version"] == assets.version
    if is_own and name in assets.files:
        body = assets.files[name]
    elif not is_own and (kept := await request.app[RELEASES].file(request.path)):
        body = gzip.decompress(kept)
    else:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    suffix = PurePath(name).suffix
    if suffix in _PICTURES:
        return web.Response(body=body, content_type=_PICTURES[suffix], headers=headers)
    if name == "logo.svg":
        headers["Content-Security-Policy"] = _LOGO_POLICY
    # Browsers offer Brotli only in secure contexts, so a home network gets gzip.
    offered = re.findall(r"\w+", request.headers.get("Accept-Encoding", ""))
    if coding := next((coding for coding in _CODINGS if coding in offered), None):
        body, headers["Content-Encoding"] = await asyncio.to_thread(_compressed, body, coding), coding
    # An SVG file names its own encoding.
    charset = None if suffix == ".svg" else "utf-8"
    return web.Response(body=body, content_type=_TYPES[suffix], charset=charset, headers=headers)


@cache
def _compressed(body: bytes, coding: str) -> bytes:
    return _CODINGS[coding](body)

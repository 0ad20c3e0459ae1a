"""Serves the built client. A file's name has a hash of its content, so browsers keep it for good."""

import asyncio
import gzip
import hashlib
import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path, PurePath

import brotli
import deflate
from aiohttp import web

from stonefall.web.accent import accent_sheet
from stonefall.web.branding import Branding
from stonefall.web.releases import Releases

_CODINGS: dict[str, Callable[[bytes], bytes]] = {
    "br": brotli.compress,
    # libdeflate's highest level is 3% smaller than zlib's.
    "gzip": lambda body: bytes(deflate.gzip_compress(body, 12)),
}
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PICTURES = {".png": "image/png", ".jpg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp"}
# Drawing programs write inline styles and pictures, which the pages' policy forbids. No script runs.
_LOGO_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox"

routes = web.RouteTableDef()


class Assets:
    def __init__(self, folder: Path, branding: Branding) -> None:
        """`folder` is what the bundler wrote."""
        self._chunks = json.loads((folder / "manifest.json").read_bytes())
        self.files = {f"/static/{path.name}": path.read_bytes() for path in (folder / "static").iterdir()}
        """By address."""
        self.branding = branding
        self.boot, self.preview, self.logo, self.home_screen_icon = (
            self._add(name, (folder / name).read_bytes())
            for name in ("boot.js", "preview.png", "favicon.svg", "icon.png")
        )
        if branding.logo:
            self.logo = self.home_screen_icon = self._add(branding.logo.name, branding.logo.body)
        self._accent = [self._add("accent.css", accent_sheet(branding.accent))] if branding.accent else []

    def scripts(self, page: str) -> list[str]:
        """All that the page cannot start without. Its own is last."""
        return [f"/{self._chunks[name]['file']}" for name in self._chunks_of(page)]

    def styles(self, page: str) -> list[str]:
        sheets = (sheet for name in self._chunks_of(page) for sheet in self._chunks[name].get("css", ()))
        return [f"/{sheet}" for sheet in sheets] + self._accent

    def added_by(self, page: str, to: str) -> list[str]:
        """The files of `page` that a visitor of `to` does not have yet."""
        held = self.styles(to) + self.scripts(to)
        return [file for file in self.styles(page) + self.scripts(page) if file not in held]

    def gzipped(self) -> dict[str, bytes]:
        return {address: _compressed(body, "gzip") for address, body in self.files.items()}

    def _chunks_of(self, page: str) -> list[str]:
        """Each after those that it imports, so that a page's styles follow the shared ones."""
        seen, ordered = set[str](), []

        def visit(name: str) -> None:
            if name not in seen:
                seen.add(name)
                for imported in self._chunks[name].get("imports", ()):
                    visit(imported)
                ordered.append(name)

        visit(f"src/pages/{page}/main.tsx")
        return ordered

    def _add(self, name: str, body: bytes) -> str:
        path = PurePath(name)
        address = f"/static/{path.stem}-{hashlib.sha256(body).hexdigest()[:8]}{path.suffix}"
        self.files[address] = body
        return address


ASSETS = web.AppKey("assets", Assets)
RELEASES = web.AppKey("releases", Releases)


@routes.get("/static/{name}")
async def static_file(request: web.Request) -> web.Response:
    body = request.app[ASSETS].files.get(request.path)
    if body is None:
        if not (kept := await request.app[RELEASES].file(request.path)):
            raise web.HTTPNotFound
        body = gzip.decompress(kept)
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    suffix = PurePath(request.path).suffix
    if suffix in _PICTURES:
        return web.Response(body=body, content_type=_PICTURES[suffix], headers=headers)
    if suffix == ".svg":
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

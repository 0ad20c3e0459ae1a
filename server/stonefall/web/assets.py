"""Serves the browser client's files."""

import asyncio
import gzip
import hashlib
import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path, PurePath

import brotli
from aiohttp import web

from stonefall.web.bundling import joined_scripts, joined_sheet

_CODINGS: dict[str, Callable[[bytes], bytes]] = {"br": brotli.compress, "gzip": gzip.compress}
_CORE_PAGES = ("js/home.js", "js/room.js")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

routes = web.RouteTableDef()


class Assets:
    """All files share one version in their path: they are cached for good, and never mix across releases."""

    def __init__(self, folder: Path) -> None:
        paths = (path for path in sorted(folder.rglob("*")) if path.suffix in _TYPES)
        texts = {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}
        texts |= {name: joined_sheet(name, texts) for name in texts if name.endswith(".css")}
        self.templates = {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("pages/*.html")}
        modules = {name: text for name, text in texts.items() if name.endswith(".js")}
        pages = sorted(f"js/{page}.js" for page in self.templates if page != "layout")
        texts |= {
            f"joined/{name}": text for name, text in joined_scripts(modules, pages, _CORE_PAGES).items()
        }
        self.files = texts
        self.version = hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:10]


ASSETS = web.AppKey("assets", Assets)


@routes.get("/static/{version}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    assets = request.app[ASSETS]
    name = request.match_info["name"]
    if name not in assets.files or request.match_info["version"] != assets.version:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    body = assets.files[name].encode()
    # Browsers offer Brotli only in secure contexts, so a home network gets gzip.
    offered = re.findall(r"\w+", request.headers.get("Accept-Encoding", ""))
    if coding := next((coding for coding in _CODINGS if coding in offered), None):
        body, headers["Content-Encoding"] = await asyncio.to_thread(_compressed, body, coding), coding
    return web.Response(
        body=body, content_type=_TYPES[PurePath(name).suffix], charset="utf-8", headers=headers
    )


@cache
def _compressed(body: bytes, coding: str) -> bytes:
    return _CODINGS[coding](body)

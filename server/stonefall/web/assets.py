"""Serves the browser client's files as they are written."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

routes = web.RouteTableDef()


@dataclass(frozen=True, slots=True)
class _File:
    content_type: str
    plain: bytes
    gzipped: bytes


class Assets:
    """All files share one version in their path: they are cached for good, and never mix across releases."""

    def __init__(self, folder: Path) -> None:
        self.files: dict[str, _File] = {}
        digest = hashlib.sha256()
        for path in sorted(folder.rglob("*")):
            if path.suffix in _TYPES:
                name, plain = path.relative_to(folder).as_posix(), path.read_bytes()
                self.files[name] = _File(_TYPES[path.suffix], plain, gzip.compress(plain))
                digest.update(name.encode() + plain)
        self.version = digest.hexdigest()[:10]
        self.templates = {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("pages/*.html")}


ASSETS = web.AppKey("assets", Assets)


@routes.get("/static/{version}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    assets = request.app[ASSETS]
    file = assets.files.get(request.match_info["name"])
    if file is None or request.match_info["version"] != assets.version:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    body = file.plain
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = file.gzipped, "gzip"
    return web.Response(body=body, content_type=file.content_type, charset="utf-8", headers=headers)

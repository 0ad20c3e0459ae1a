"""What a phone needs to put the site on its home screen."""

from collections.abc import Mapping

from aiohttp import web

from stonefall.web.assets import ASSETS
from stonefall.web.services import SETTINGS

_PAPER = "#f1f2f4"


def manifest_route(shortcuts: Mapping[str, str]) -> web.RouteDef:
    """`shortcuts` are pages' paths, by their names."""

    async def manifest(request: web.Request) -> web.Response:
        return web.json_response(_described(request, shortcuts), content_type="application/manifest+json")

    return web.get("/manifest.webmanifest", manifest)


def _described(request: web.Request, shortcuts: Mapping[str, str]) -> dict[str, object]:
    assets = request.app[ASSETS]
    # The operator's logo has no known size, and may not be cropped.
    shape = {"sizes": "any"} if assets.branding.logo else {"sizes": "512x512", "purpose": "any maskable"}
    return {
        "name": request.app[SETTINGS].site_name,
        "start_url": "/",
        "display": "standalone",
        "background_color": _PAPER,
        "icons": [{"src": assets.home_screen_icon, **shape}],
        "shortcuts": [{"name": name, "url": path} for name, path in shortcuts.items()],
    }
